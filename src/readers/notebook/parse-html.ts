import type { Document } from "domhandler";
import { DomHandler, Parser } from "htmlparser2";
import { checkCount, MAX_DEPTH, MAX_HTML_TAGS, tooDeep } from "./limits";

/** The parser keeps a second stack for these, which only an end tag of their own shortens. */
const FOREIGN_TAG = /^(svg|foreignobject|desc|title|math|m[inos]|mtext|annotation-xml)$/;
const MAX_UNCLOSED_FOREIGN_TAGS = 10_000;

/** Each tag costs the parser time in proportion to its stacks, so the limits are checked while it runs. */
class LimitedHandler extends DomHandler {
  private tags = 0;
  private unclosedForeignTags = 0;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw tooDeep("An output's HTML");
    checkCount("An output's HTML", ++this.tags, MAX_HTML_TAGS, "tags");
    super.onopentag(name, attributes);
  }

  override onclosetag(name = "", isImplied = false): void {
    if (isImplied && FOREIGN_TAG.test(name)) this.unclosedForeignTags++;
    checkCount("An output's HTML", this.unclosedForeignTags, MAX_UNCLOSED_FOREIGN_TAGS, "unclosed SVG or MathML tags");
    super.onclosetag();
  }
}

export function parseHtml(html: string): Document {
  const handler = new LimitedHandler();
  new Parser(handler).end(html);
  return handler.root;
}
