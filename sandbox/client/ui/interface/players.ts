import { game } from "../../core";
import { h, type Child } from "../dom";
import { Fixture } from "./fixture";

export class Players extends Fixture {
  static override DEFAULT_OPTIONS = { id: "players", tag: "ul", classes: ["plate"] };

  draw(): Child[] {
    return game.users
      .filter(({ active }) => active)
      .map(({ name, isSelf }) => h("li", { class: isSelf && "self" }, name));
  }
}
