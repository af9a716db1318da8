import type { DocumentName } from "../../../common/document-kinds";
import type { Action, Operation, Outcome } from "../../../common/protocol";
import { CONFIG } from "../config";
import { request } from "../connection";
import type { ClientDocument } from "./document";
import { applyOutcome } from "./outcomes";
import { vetCreation, vetDeletion, type Vetted, vetUpdate } from "./requests";
import type { WriteOptions } from "./operation";

/** Any other key is one of the write's options. */
interface BatchStep extends WriteOptions {
  action: Action;
  documentName: DocumentName;
  data?: object[];
  updates?: object[];
  ids?: string[];
}

function vet({ action, documentName, data, updates, ids, ...options }: BatchStep): Promise<Vetted> {
  const { documentClass } = CONFIG[documentName];
  if (action === "create" && data) return vetCreation(documentClass, data, options);
  if (action === "update" && updates) return vetUpdate(documentClass, updates, options);
  if (action === "delete" && ids) return vetDeletion(documentClass, ids, options);
  throw new Error("A step of a batch must create `data`, update by `updates`, or delete `ids`.");
}

/** v14: several writes in one request. One veto or error cancels all, and no step sees an earlier one's result. */
export async function modifyBatch(steps: BatchStep[]): Promise<ClientDocument[][]> {
  const operations: Operation[] = [];
  for (const step of steps) {
    const { operation, isPartial } = await vet(step);
    if (isPartial) return [];
    if (operation.data.length) operations.push(operation);
  }
  return request({ type: "batch", operations }, (outcomes) => (outcomes as Outcome[]).map(applyOutcome));
}
