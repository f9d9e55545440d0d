// The text in CodeMirror. It lives in a shadow root, where its styles need no leave from the content security policy.
import { PATIENT, request } from "../api.js";
import { h, onDrawn, redraw } from "../dom.js";
import { completions } from "./completion.js";

const THEME = {
  "&": { height: "100%", color: "var(--ink)", background: "var(--card)" },
  "&.cm-focused": { outline: "2px solid var(--hush)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: 'ui-monospace, Consolas, "DejaVu Sans Mono", monospace', lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters, .cm-panels, .cm-tooltip": { color: "var(--soft)", background: "var(--paper)", borderColor: "var(--rule)" },
  ".cm-activeLine": { background: "#8881" },
  ".cm-foldPlaceholder, .cm-button, .cm-textfield": { color: "var(--ink)", background: "var(--card)", border: "1px solid var(--edge)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { color: "var(--on-accent)", background: "var(--accent)" },
  ".cm-diagnostic": { maxWidth: "30rem", color: "var(--ink)", fontFamily: "system-ui, sans-serif" },
};

/** A line that wraps carries on under its own text. */
function hangingIndent({ Decoration, ViewPlugin }) {
  function indents(view) {
    const marks = [];
    for (const { from, to } of view.visibleRanges) {
      for (let line = view.state.doc.lineAt(from); ; line = view.state.doc.line(line.number + 1)) {
        const depth = Math.min(/^ */.exec(line.text)[0].length + 2, 30);
        if (line.from !== marks.at(-1)?.from) marks.push(Decoration.line({ attributes: { style: `padding-left: ${depth + 1}ch; text-indent: -${depth}ch` } }).range(line.from));
        if (line.to >= to) break;
      }
    }
    return Decoration.set(marks);
  }
  const plugin = (view) => ({
    marks: indents(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.marks = indents(update.view);
    },
  });
  return ViewPlugin.define(plugin, { decorations: ({ marks }) => marks });
}

/** A new line starts under the last one, or further in after a key. The grammar's own guess is for finished text. */
function indentAfter(context, at) {
  const { text } = context.lineAt(at, -1);
  return /^ *(- )?/.exec(text)[0].length + (/:( [>|])? *$/.test(text) ? 2 : 0);
}

function colours({ HighlightStyle, syntaxHighlighting, tags }) {
  const styles = [[tags.definition(tags.propertyName), "--blue"], [tags.comment, "--soft"], [tags.string, "--green"], [[tags.punctuation, tags.special(tags.string)], "--accent"]];
  return syntaxHighlighting(HighlightStyle.define(styles.map(([tag, name]) => ({ tag, color: `var(${name})`, fontStyle: tag === tags.comment ? "italic" : "normal" }))));
}

function difference(old, text) {
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** It has what `editor.js` has, which stands in where this cannot be had. */
export async function codeEditor(draft, at) {
  if (!("adoptedStyleSheets" in document)) throw new Error("This browser is too old for the full editor.");
  await request("POST", "/forms/editor", at.token, { signal: PATIENT });
  const cm = await import("/libraries/codemirror.js");
  let [view, shown, marked, findings] = [null, draft.text, "", []];
  const lineOf = (state) => state.doc.lineAt(state.selection.main.head).number;

  function changed({ docChanged, state, startState, transactions }) {
    const wasSaved = !draft.unsaved();
    if (docChanged && !transactions[0].isUserEvent("draft")) {
      shown = state.doc.toString();
      draft.text = shown;
      draft.changed();
    }
    // The page is not drawn at each letter, nor from inside a drawing.
    if ((docChanged && wasSaved) || lineOf(state) !== lineOf(startState)) queueMicrotask(redraw);
  }

  const keys = [{ key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab, ...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap, ...cm.foldKeymap, ...cm.lintKeymap];
  const extensions = [
    [cm.yaml(), cm.indentUnit.of("  "), cm.indentService.of(indentAfter), colours(cm), cm.history(), cm.keymap.of(keys), cm.autocompletion({ override: [completions(at)], icons: false })],
    [cm.lineNumbers(), cm.foldGutter(), cm.lintGutter(), cm.highlightActiveLine(), cm.search({ top: true }), cm.highlightSelectionMatches()],
    [cm.EditorView.lineWrapping, hangingIndent(cm), cm.EditorView.theme(THEME), cm.EditorView.updateListener.of(changed), cm.EditorState.readOnly.of(!draft.own)],
    cm.EditorView.contentAttributes.of({ id: "source", "aria-label": "The file's text", tabindex: "0" }),
  ];

  function setText(text) {
    view.dispatch({ changes: difference(shown, text), userEvent: "draft", annotations: cm.isolateHistory.of("full") });
    shown = text;
  }

  function diagnostic({ line, kind, message }) {
    const { from, to, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    return { from: from + /^ */.exec(text)[0].length, to, severity: kind, message };
  }

  onDrawn(() => {
    const host = document.getElementById("code");
    if (!host) return;
    if (!host.shadowRoot) {
      const parent = host.attachShadow({ mode: "open" });
      view?.destroy();
      view = new cm.EditorView({ state: view?.state ?? cm.EditorState.create({ doc: shown, extensions }), parent, root: parent });
    }
    if (draft.text !== shown) setText(draft.text);
    // Marks move with the text as it is typed, until findings for the new text have come.
    if (findings && JSON.stringify(findings) !== marked && draft.settled === shown) {
      marked = JSON.stringify(findings);
      view.dispatch(cm.setDiagnostics(view.state, findings.map(diagnostic)));
    }
  });

  function goToLine(line) {
    const { from } = diagnostic({ line });
    view.dispatch({ selection: { anchor: from }, effects: cm.EditorView.scrollIntoView(from, { y: "start", yMargin: 80 }) });
    view.focus();
  }

  function growTo(text) {
    setText(text);
    draft.text = text;
    draft.changed();
  }

  function editor(_, now) {
    findings = now;
    return h("div.code", { id: "code" });
  }

  return { editor, goToLine, growTo, cursorLine: () => (view ? lineOf(view.state) : 1), search: () => cm.openSearchPanel(view) };
}
