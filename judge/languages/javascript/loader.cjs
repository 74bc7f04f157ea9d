// Runs a JavaScript file's top level, as a script or as a module.
'use strict';
const fs = require('fs');
const path = require('path');
const {pathToFileURL} = require('url');
const vm = require('vm');
const {attempt, listOffers} = require('./offers.cjs');
const {asksForInput, mayFail, splitStatements} = require('./statements.cjs');

// Put before the first line, this lets us read top-level names, even if the file's own tests throw later.
const CAPTURE = 'globalThis.judgeLookUp = (judgeName) => eval(judgeName);';
const BUILT_IN = new Set(Object.getOwnPropertyNames(globalThis));

// A test runner's globals. The file's own tests are never run.
const TEST_GLOBALS = ['describe', 'it', 'test', 'beforeEach', 'afterEach'];

let seen;  // whether the file that is loading has asked for its input or its arguments

function watchSurroundings() {
    for (const name of ['stdin', 'argv']) {
        const original = Object.getOwnPropertyDescriptor(process, name);
        const get = () => (seen.input = true) && (original.value ?? original.get.call(process));
        Object.defineProperty(process, name, {get, configurable: true});
    }
    const read = fs.readFileSync;
    fs.readFileSync = (file, ...rest) => {
        seen.input ||= file === 0 || file === '/dev/stdin';
        return read(file, ...rest);
    };
    return {input: false};
}

const importBeside = (original) => (specifier) =>
    import(specifier.startsWith('.') ? new URL(specifier, pathToFileURL(original)) : specifier);

function compileScript(code, filename, original, isMain = false) {
    const compileBody = (body) => vm.compileFunction(
        body, ['module', 'exports', 'require', '__filename', '__dirname'],
        {filename, importModuleDynamically: importBeside(original)});
    compileBody(code);
    // CAPTURE would hide the file's own 'use strict', and only code without that can hold a `with`.
    const directive = attempt(() => compileBody(`${code}\n;with ({});`)) ? '' : '"use strict";';
    const script = compileBody(directive + CAPTURE + code);
    const requireBeside = require('module').createRequire(original);
    let module;
    const run = () => {
        module = {exports : {}};
        if (isMain) requireBeside.main = module;
        script.call(module.exports, module, module.exports, requireBeside, original, path.dirname(original));
    };
    return {run, isScript: true, exported: () => ({...module.exports, default: module.exports})};
}

function compileModule(code, filename, original, isMain) {
    const module = new vm.SourceTextModule(CAPTURE + code, {
        identifier: filename,
        initializeImportMeta: (meta) =>
            Object.assign(meta, {url: pathToFileURL(original).href, main: isMain}),
        importModuleDynamically: importBeside(original),
    });
    const imports = [];  // Node 20 crashes when one of them is collected before the module has run
    const linked = module.link(async (specifier) => {
        const names = await importBeside(original)(specifier);
        const imported = new vm.SyntheticModule(Object.keys(names), function() {
            for (const [name, value] of Object.entries(names)) this.setExport(name, value);
        });
        imports.push(imported);
        return imported;
    });
    const exported = () => ({default: attempt(() => module.namespace.default)});
    return linked.then(() => ({run: () => module.evaluate(), exported, imports}));
}

// As a script, a module, or methods that were cut out of their class: the first that Node takes.
async function compile(text, filename, original, isMain = false) {
    const code = text.replace(/^#!/, '//');
    const compileAs = (form, source) => form(source, filename, original, isMain);
    const program = attempt(() => compileAs(compileScript, code)) ??
        attempt(() => compileAs(compileModule, code)) ??
        attempt(() => compileAs(compileScript, `class Solution {${code}\n}`));
    if (program) return program;
    // For the error. A module's comes without a line; read as a script, the same text gives one.
    compileAs(compileScript, code.replace(/^[ \t]*(import\b.*|export\s*\{.*|export( default)?\b)/gm, ''));
    return compileAs(compileModule, code);
}

// Whether a word could be one of the file's own variables.
const isOwnName = new Map(['module', 'exports', 'require', 'await'].map((word) => [word, false]));

function topLevelValues(code) {
    const names = [...new Set(`${code} Solution`.match(/[A-Za-z_$][\w$]*/g))].filter((word) => {
        if (!isOwnName.has(word))
            isOwnName.set(word, Boolean(attempt(() => new Function(`'use strict'; let ${word};`))));
        return isOwnName.get(word);
    });
    // One `eval` for all, in which nothing throws: either would take longer than the rest of loading.
    const reads = names.map(
        (name, i) => `try { if (typeof ${name} !== 'undefined') judgeFound[${i}] = ${name}; } catch {}`);
    const found =
        attempt(() => globalThis.judgeLookUp(`{ const judgeFound = []; ${reads.join('')} judgeFound; }`)) ??
        [];
    const isBuiltIn = (name, value) => BUILT_IN.has(name) && value === globalThis[name];
    return new Map(names.map((name, i) => [name, isBuiltIn(name, found[i]) ? undefined : found[i]]));
}

// Those that a file has made by assigning to a name that it never declared.
function forgetGlobals() {
    for (const name of Object.keys(globalThis)) {
        if (!BUILT_IN.has(name)) delete globalThis[name];
    }
}

// Gives the offers, and what the top level threw, if anything.
async function runOnce(program, code, method, arity) {
    const realExit = process.exit;
    process.exit = () => {
        throw new Error('the file called process.exit() before any case');
    };
    const thrown = [];
    try {
        await program.run();
    } catch (error) {
        thrown.push(error);
    }
    process.exit = realExit;

    const values = topLevelValues(code);
    const exported = program.exported();
    for (const [name, value] of Object.entries(exported)) values.set(name, values.get(name) ?? value);
    return {offers: listOffers(values, code, method, arity, exported.default), thrown};
}

// The file's own tests and its reading of input may fail here. It then runs again without that statement.
async function load(text, filename, original, method, arity) {
    for (const name of TEST_GLOBALS) globalThis[name] = Object.assign(() => {}, {each: () => () => {}});
    seen ??= watchSurroundings();
    seen.input = false;
    const code = text.replace(/^#!/, '//');
    const first = await runOnce(await compile(code, filename, original), code, method, arity);
    if (first.thrown.length === 0) return first;

    // Statements that only call something cannot define a name, so they are tried in one run.
    const statements = splitStatements(code);
    const failures = new Map();
    globalThis.judgeFailed = (at, error) => failures.set(at, {error, hasReadInput: seen.input});
    const marked = statements.map(({gap, text, isDirective, isCall}, i) => {
        if (isCall) return `${gap};try{${text}}catch(judgeError){judgeFailed(${i},judgeError)}`;
        return gap + (isDirective ? text : `;globalThis.judgeAt=${i};${text}`);
    });
    for (;;) {
        const program = await compile(marked.join(''), filename, original).catch(() => null);
        if (!program) throw first.thrown[0];
        failures.clear();
        const {offers, thrown} = await runOnce(program, code, method, arity);
        if (thrown.length === 0 && offers.length === 0) throw first.thrown[0];

        const at = globalThis.judgeAt;
        if (thrown.length > 0) globalThis.judgeFailed(at, thrown[0]);
        const names = offers.flatMap(({owner, name}) => [name, ...owner.split('.')]).filter(Boolean);
        for (const [index, {error, hasReadInput}] of failures) {
            if (!mayFail(statements[index], error, hasReadInput, method, names)) throw error;
            seen.input ||= asksForInput(error);
        }
        if (thrown.length === 0) return {offers, thrown: first.thrown};
        if (marked[at].trim() === '') throw thrown[0];
        marked[at] = marked[at].replace(/./g, ' ');
    }
}

module.exports = {
    compile,
    forgetGlobals,
    load
};
