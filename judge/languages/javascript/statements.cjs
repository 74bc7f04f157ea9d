// Cuts a file into its top-level statements, and tells its tests and its reading of input from the rest.
'use strict';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|`(?:\\[^]|[^`])*`/g;
const STARTS_STATEMENT = /\s*(?!(?:else|catch|finally|in|instanceof)\b)[A-Za-z_$]/y;
const SCAFFOLDING = 'assert describe it test expect exit stdin argv readFileSync readline prompt input';

const blanked = (text) => text.replace(/./g, ' ');
const wordsOf = (text) => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

// Each is {text, code}; `code` is the text without its comments and strings.
function splitStatements(text) {
    const code =
        text.replace(NOT_CODE, (match) => match[0] === '/' ? blanked(match) : '0' + blanked(match.slice(1)));
    const ends = [0];
    let depth = 0;
    // Without a semicolon, one ends with a block, or before a line that is not indented.
    for (const {0: mark, index} of code.matchAll(/[([{}\]);]|(?<=\})\s*\n|(?<=[\w$)\]])\s*\n(?=\S)/g)) {
        depth += '([{'.includes(mark) - ')]}'.includes(mark);
        STARTS_STATEMENT.lastIndex = index + mark.length;
        if (depth === 0 && /[;\n]/.test(mark) && STARTS_STATEMENT.test(code)) ends.push(index + mark.length);
    }
    return ends.map(
        (start, i) => ({text: text.slice(start, ends[i + 1]), code: code.slice(start, ends[i + 1])}));
}

function declaredIn(code) {
    const head =
        /^\s*(?:export\s+)?(?:(?:async\s+)?(?:function|class)\s+([\w$]+)|(?:(?:var|let|const)\b)?([^=(]*)=)/
            .exec(code);
    return wordsOf(head?.[1] ?? head?.[2] ?? '');
}

// Whether the one that failed tests a solution or reads input, itself or through the names that it uses.
function isScaffolding(statements, index, solutionNames, error) {
    const known = new Set([...SCAFFOLDING.split(' '), ...solutionNames]);
    const usesKnown = ({code}) => wordsOf(code).some((word) => known.has(word));
    for (const statement of statements) {
        if (usesKnown(statement)) declaredIn(statement.code).forEach((name) => known.add(name));
    }
    const definesSolution = declaredIn(statements[index].code).some((name) => solutionNames.includes(name));
    if (definesSolution || error?.code === 'MODULE_NOT_FOUND') return false;
    return error?.name === 'AssertionError' || usesKnown(statements[index]);
}

module.exports = {
    blanked,
    isScaffolding,
    splitStatements
};
