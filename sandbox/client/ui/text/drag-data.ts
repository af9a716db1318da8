import { asData } from "../../../common/objects";
import { fromUuid, game, type ClientDocument, type Data } from "../../core";

/** What is being dragged, or an empty object if it is not JSON. */
export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function droppedDocument(data: Data): Promise<ClientDocument | null> {
  return fromUuid(data.uuid);
}

export async function importToWorld(document: ClientDocument): Promise<ClientDocument | undefined> {
  const collection = [...game.collections.values()].find(
    ({ documentName }) => documentName === document.documentName,
  );
  return collection?.documentClass.create(collection.fromCompendium(document, { clearFolder: true }));
}
