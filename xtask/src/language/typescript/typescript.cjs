// Turns TypeScript into JavaScript with Node's own tool. Types are not checked.

const { registerHooks, stripTypeScriptTypes } = require("module");
const { pathToFileURL } = require("url");

// The runner then names the version that it needs. launcher.cjs loads the result through the hooks.
if (!registerHooks || !stripTypeScriptTypes) throw new Error("this Node.js cannot run TypeScript");

/** Returns the `text` as JavaScript, or else an `error` that names the line. */
function toJavaScript(file, text) {
  const explain = (error) => ({ error: file + error.stack.split("\n    at ")[0] });
  try {
    // Each type becomes blanks, so lines and columns stay as they are.
    return { text: stripTypeScriptTypes(text) };
  } catch (error) {
    if (error.code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") return explain(error);
    try {
      // An `enum` or a parameter property needs new code, which Node.js 26 no longer writes.
      const options = { mode: "transform", sourceMap: true, sourceUrl: String(pathToFileURL(file)) };
      return { text: stripTypeScriptTypes(text, options) };
    } catch {
      return { error: `${explain(error).error}\nRewrite that as in JavaScript, or use Node.js 22 or 24.` };
    }
  }
}

module.exports = { toJavaScript };
