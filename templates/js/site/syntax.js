// Colours code. It only wraps runs of text in spans, so it cannot change what a block says.
{
  const words = (list) => new RegExp(`\\b(?:${list.replaceAll(" ", "|")})\\b`);
  const hashComment = ["comment", /(?<!\S)#.*/];
  const blockComment = ["comment", /\/\*[^]*?(?:\*\/|(?![^]))/];
  const slashComment = ["comment", /(?<![:\\])\/\/.*/];
  const string = ["string", /"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/];
  const number = ["number", /(?<![\w.-])-?(?:0x[\da-fA-F]+|\d[\d_]*(?:\.\d+)?)(?![\w.-])|\b(?:true|false|null|nil|undefined|True|False|None)\b/];
  const call = ["name", /\b[A-Za-z_]\w*(?=\()/];
  const shared = "if else for while do return break continue try catch finally class import from as in is not and or new case switch default async await yield with";

  // Each grammar is its languages, then pairs of a class and a pattern. Where two match, the earlier pair wins.
  const grammars = [
    ["js javascript jsx mjs cjs ts typescript tsx go golang rust rs java kotlin kt swift c h cpp c++ cs csharp php dart scala groovy solidity zig proto bicep hcl terraform tf",
      slashComment, blockComment, ["string", /`(?:\\[^]|[^`\\])*`/], string,
      ["keyword", words(`${shared} function func fn fun const let var val type interface struct enum impl trait pub use mod mut match package export extends implements public private protected static final void throw throws typeof instanceof of defer go range select using namespace this self`)],
      number, call],
    ["python py ruby rb r elixir perl",
      hashComment, ["string", /"""[^]*?"""|'''[^]*?'''|\b[fbr]'(?:\\.|[^'\\\n])*'/], string,
      ["keyword", words(`${shared} def elif elsif except raise pass lambda global assert del end module unless self`)], number, call],
    ["sh bash shell zsh console fish powershell ps1 pwsh make makefile dockerfile docker",
      hashComment, string, ["name", /\$(?:\w+|\{[^}\n]*\})/], ["number", /(?<!\S)--?[A-Za-z][\w-]*/],
      ["keyword", /(?<![\w./-])(?:if|then|elif|else|fi|for|while|do|done|case|esac|function|export|local|FROM|RUN|COPY|CMD|ENV|ARG|WORKDIR|ENTRYPOINT)(?![\w./-])/]],
    ["json jsonc json5 jsonl", ["name", /"(?:\\.|[^"\\\n])*"(?= *:)/], string, slashComment, number],
    ["yaml yml", hashComment, ["name", /^[ -]{0,80}[\w.$/][\w.$/-]*(?=:(?:\s|$))/], string, ["number", /(?<=: )(?:-?[\d.]+|true|false|null)$/]],
    ["toml ini env dotenv properties", hashComment, ["keyword", /^\[.*\]$/], ["name", /^[\w.-]+(?= *=)/], string, number],
    ["html xml svg vue svelte xaml", ["comment", /<!--[^]*?(?:-->|(?![^]))/], ["name", /<\/?[\w:.-]+|\/?>/], ["string", /(?<==)"[^"]*"/]],
    ["css scss less", blockComment, string, ["keyword", /@[\w-]+/], ["name", /(?<![\w-])[\w-]+(?=: )/], ["number", /#[\da-fA-F]{3,8}\b|\b\d[\d.]*[a-z%]*/]],
    ["sql postgresql mysql", ["comment", /--.*/], blockComment, string,
      ["keyword", words("select from where join left inner on group order by having limit insert into values update set delete create alter drop table index as and or not in is with union case when then else end".replace(/\w+/g, (w) => `${w} ${w.toUpperCase()}`))],
      number],
    ["diff patch", ["added", /^\+.*/], ["removed", /^-.*/], ["name", /^@@.*/]],
    ["markdown md mdx", ["name", /^#{1,6} .*/], ["string", /`[^`\n]+`/], ["comment", /<!--.*?-->/]],
  ].map(([languages, ...rules]) => ({ languages: languages.split(" "), rules }));

  const longest = 30000; // past this, a pattern that never closes could stall the page

  const colour = (node, grammar) => {
    grammar.pattern ??= new RegExp(grammar.rules.map(([, rule]) => `(${rule.source})`).join("|"), "gm");
    const coloured = document.createDocumentFragment();
    let done = 0;
    for (const match of node.data.matchAll(grammar.pattern)) {
      const [kind] = grammar.rules[match.slice(1).findIndex((group) => group !== undefined)];
      coloured.append(node.data.slice(done, match.index), make("span", { class: "t-" + kind }, match[0]));
      done = match.index + match[0].length;
    }
    coloured.append(node.data.slice(done));
    node.replaceWith(coloured);
  };

  whenReady(() => {
    for (const code of all('pre > code[class^="language-"]')) {
      const grammar = grammars.find(({ languages }) => languages.includes(code.className.slice("language-".length)));
      for (const node of [...code.childNodes]) {
        if (grammar && node.nodeType === Node.TEXT_NODE && node.length <= longest) colour(node, grammar);
      }
    }
  });
}
