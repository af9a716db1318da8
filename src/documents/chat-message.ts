import { recordOn } from "../data/action-record";
import { fillMessage } from "../ui/chat/message";

export class PenanceMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry draws the header and keeps secrets; an action's message goes inside, for those who may read it. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const record = recordOn(this);
    // A record that someone has made by hand may not draw. Its plain label will do, and the log goes on.
    if (record && this.isContentVisible) await fillMessage(element, record).catch(console.warn);
    return element;
  }
}
