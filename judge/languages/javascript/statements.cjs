// Cuts a file into its top-level statements, and tells which of them may fail.
'use strict';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|`(?:\\[^]|[^`])*`/g;
// Brackets, and where a statement can end: at a semicolon, after a block, or before a line with no indent.
const MARKS = /[([{}\]);]|(?<=\})\s*\n(?=\s*[\w$])|(?<=[\w$)\]])\s*\n(?=[A-Za-z_$])/g;
const CONTINUES = /\s*(?:else|catch|finally|in|instanceof)\b/y;
const DECLARATION = /\s*(?:async\s+)?(?:function|class)\b/y;
const DEFINES = /^\s*(?:export\s+)?(?:(?:var|let|const|class)\b\s*([\w$]+|.)|([\w$]+)[\w$.\s]*=(?![=>]))/;
const NEEDS_SURROUNDINGS =
    /\b(?:stdin|argv|env|readFileSync|readline|prompt|window|document|describe|expect)\b/;

const blanked = (text) => text.replace(/./g, ' ');

// Each is {text, code}; `code` is the text without its comments and strings.
function splitStatements(text) {
    const code = text.replace(NOT_CODE, (match) => (match[0] === '/' ? ' ' : '0') + blanked(match.slice(1)));
    const starts = [0];
    let depth = 0;
    for (const {0: mark, index} of code.matchAll(MARKS)) {
        depth += '([{'.includes(mark) - ')]}'.includes(mark);
        CONTINUES.lastIndex = index + mark.length;
        DECLARATION.lastIndex = starts[starts.length - 1];
        const canEnd = /[;\n]/.test(mark) || (mark === '}' && DECLARATION.test(code));
        if (depth === 0 && canEnd && !CONTINUES.test(code)) starts.push(index + mark.length);
    }
    return starts.map(
        (start, i) => ({text: text.slice(start, starts[i + 1]), code: code.slice(start, starts[i + 1])}));
}

// Whether the one that failed can be the file's own test or its reading of input. docs/judging.md has the
// rule.
function mayFail(statements, index, error, method, solutionNames) {
    const {text, code} = statements[index];
    const names = [method, ...solutionNames];
    const defined = DEFINES.exec(code)?.slice(1).join('');
    if (names.includes(defined) || error?.code === 'MODULE_NOT_FOUND') return false;
    if (error?.name === 'AssertionError' || statements.some((one) => NEEDS_SURROUNDINGS.test(one.code)))
        return true;
    return (solutionNames.length > 0 && !defined) ||
        text.split(/[^\w$]+/).some((word) => names.includes(word));
}

module.exports = {
    blanked,
    mayFail,
    splitStatements
};
