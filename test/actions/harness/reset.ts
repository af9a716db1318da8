import { DEFAULTS, test } from ".";

// Runs before each file. Files share the harness, so one file's `test.override` would otherwise hold for the next.
test.override(DEFAULTS);
