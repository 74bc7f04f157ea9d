// Cuts a file into its top-level statements, and tells which of them may fail or have been replaced.
'use strict';
const {textOf} = require('./offers.cjs');

const PARSERS = '../../../build/node_modules';  // copied there when the kit is built
const SYNTAX = {
    ecmaVersion: 'latest',
    locations: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true
};
const BROWSER = /^(?:prompt|window|document|alert) is not defined/;

// Node has compiled the code by now, and may know syntax that acorn does not.
function parse(code) {
    try {
        return require(`${PARSERS}/acorn.js`).parse(code, SYNTAX);
    } catch {
        return require(`${PARSERS}/acorn-loose.js`).parse(code, SYNTAX);
    }
}

// The targets that a statement declares or assigns, each with its value.
function definitionsIn(statement) {
    const declared = statement.declaration ?? statement;
    if (declared.declarations) return declared.declarations.map(({id, init}) => ({target: id, value: init}));
    if (declared.id) return [{target: declared.id, value: declared}];
    const {type, left, right} = statement.expression ?? {};
    return type === 'AssignmentExpression' ? [{target: left, value: right}] : [];
}

const rootName = (target) => target.object ? rootName(target.object) : target.name;

// `gap` is the text between a statement and the one before it.
function splitStatements(code) {
    const describe = (node, i, all) => ({
        gap: code.slice(all[i - 1]?.end, node.start),
        text: code.slice(node.start, node.end),
        line: node.loc.start.line,
        isDirective: 'directive' in node,
        isCall: node.expression?.type === 'CallExpression',
        definitions: definitionsIn(node),
    });
    return parse(code).body.map(describe);
}

const asksForInput = (error) => error?.code === 'ENOENT' || BROWSER.test(error?.message);

// Whether the statement is the file's own test or its reading of input. docs/reference/judging.md has the
// rule.
function mayFail({text, definitions}, error, hasReadInput, method, solutionNames) {
    const names = [method, ...solutionNames];
    const definesSolution = definitions.some(({target}) => names.includes(rootName(target)));
    if (definesSolution || error?.code === 'MODULE_NOT_FOUND') return false;
    if (hasReadInput || error?.name === 'AssertionError' || asksForInput(error)) return true;
    return (solutionNames.length > 0 && definitions.length === 0) ||
        text.split(/[^\w$]+/).some((word) => names.includes(word));
}

// The definitions of an offer's name whose function is not the one that the name ended up with.
function replacedDefinitions(code, offers) {
    const repeated = offers.filter(({owner, name}) => !owner && code.split(name).length > 2);
    const statements = repeated.length > 0 ? splitStatements(code) : [];  // loading acorn takes 20 ms
    return repeated.flatMap(({name, target}) => {
        const isFunctionOfThatName = (one) => one.target.name === name && /Function/.test(one.value?.type);
        const all = statements.filter(({definitions}) => definitions.some(isFunctionOfThatName));
        const kept = all.filter(({text}) => text.includes(textOf(target))).pop();
        return all.filter((one) => kept && one !== kept)
            .map(({line}) => ({owner: '', name, line, flags: ['remark', 'replaced']}));
    });
}

module.exports = {
    asksForInput,
    mayFail,
    replacedDefinitions,
    splitStatements
};
