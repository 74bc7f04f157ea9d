// Cuts a file into its top-level statements, and tells which of them may fail or have been replaced.
'use strict';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|`(?:\\[^]|[^`])*`/g;
// Brackets, and where a statement can end: at a semicolon, after a block, or before a line with no indent.
const MARKS = /[([{}\]);]|(?<=\})\s*\n(?=\s*[\w$])|(?<=[\w$)\]])\s*\n(?=[A-Za-z_$])/g;
const CONTINUES = /\s*(?:else|catch|finally|in|instanceof)\b/y;
const DECLARATION = /\s*(?:async\s+)?(?:function|class)\b/y;
const DEFINES =
    /^\s*(?:export\s+)?(?:(?:var|let|const|class|function)\b\s*([\w$]+|.)|([\w$]+)[\w$.\s]*=(?![=>]))/;
const DEFINES_FUNCTION =
    /^\s*(?:export\s+)?(?:function\s+([\w$]+)|(?:var\s+)?([\w$]+)\s*=\s*(?:function\b|\([^()]*\)\s*=>))/;
const BROWSER = /^(?:prompt|window|document|alert) is not defined/;

const blanked = (text) => text.replace(/./g, ' ');

// Each is {text, code, line}; `code` is the text without its comments and strings.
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
    const newlinesIn = (part) => part.split('\n').length - 1;
    let lines = 1;
    return starts.map((start, i) => {
        const part = code.slice(start, starts[i + 1]);
        const line = lines + newlinesIn(/^\s*/.exec(part)[0]);
        lines += newlinesIn(part);
        return {text: text.slice(start, starts[i + 1]), code: part, line};
    });
}

const asksForInput = (error) => error?.code === 'ENOENT' || BROWSER.test(error?.message);

// Whether the statement is the file's own test or its reading of input. docs/judging.md has the rule.
function mayFail({text, code}, error, hasReadInput, method, solutionNames) {
    const names = [method, ...solutionNames];
    const defined = DEFINES.exec(code)?.slice(1).join('');
    if (names.includes(defined) || error?.code === 'MODULE_NOT_FOUND') return false;
    if (hasReadInput || error?.name === 'AssertionError' || asksForInput(error)) return true;
    return (solutionNames.length > 0 && !defined) ||
        text.split(/[^\w$]+/).some((word) => names.includes(word));
}

// The definitions of an offer's name whose function is not the one that the name ended up with.
function replacedDefinitions(statements, offers, textOf) {
    return statements.flatMap(({code, line}) => {
        const name = DEFINES_FUNCTION.exec(code)?.slice(1).join('');
        const offer = offers.find((one) => one.name === name && !one.owner);
        const isKept = (one) =>
            one.text.includes(textOf(offer.target)) && DEFINES.exec(one.code)?.slice(1).join('') === name;
        const kept = offer && statements.filter(isKept).pop();
        return kept && kept.line !== line ? [{owner: '', name, line, flags: ['remark', 'replaced']}] : [];
    });
}

module.exports = {
    asksForInput,
    blanked,
    mayFail,
    replacedDefinitions,
    splitStatements
};
