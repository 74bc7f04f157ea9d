// Runs a JavaScript file's top level, as a script or as a module.
'use strict';
const path = require('path');
const vm = require('vm');
const {attempt, findSolutions} = require('./finder.cjs');
const {blanked, mayFail, splitStatements} = require('./statements.cjs');

// Put before the first line, this lets us read top-level names, even if the file's own tests throw later.
const CAPTURE = 'globalThis.judgeLookUp = (judgeName) => eval(judgeName);';
const STRICT = /^['"]use strict['"]/m;
const BUILT_IN = new Set(Object.getOwnPropertyNames(globalThis));

function compileScript(code, filename, original) {
    const body = (STRICT.test(code) ? '"use strict";' : '') + CAPTURE + code;
    const script =
        vm.compileFunction(body, ['module', 'exports', 'require', '__filename', '__dirname'], {filename});
    const module = {exports: {}};
    const requireBeside = require('module').createRequire(original);
    return {
        run: () => script.call(
            module.exports, module, module.exports, requireBeside, original, path.dirname(original)),
        exported: () => ({...module.exports, default: module.exports}),
    };
}

async function compileModule(code, filename, original) {
    const url = require('url').pathToFileURL(original);
    const module = new vm.SourceTextModule(CAPTURE + code, {
        identifier: filename,
        initializeImportMeta: (meta) => Object.assign(meta, {url: url.href}),
    });
    await module.link(async (specifier) => {
        const names = await import(specifier.startsWith('.') ? new URL(specifier, url) : specifier);
        return new vm.SyntheticModule(Object.keys(names), function() {
            for (const [name, value] of Object.entries(names)) this.setExport(name, value);
        });
    });
    return {
        run: () => module.evaluate(),
        exported: () => ({default: attempt(() => module.namespace.default)})
    };
}

async function compile(code, filename, original) {
    try {
        return compileScript(code, filename, original);
    } catch (error) {
        if (/(^|;)\s*(import|export)\b/m.test(code))
            return compileModule(code, filename, original).catch(locate(code, filename));
        const asMethods = attempt(() => compileScript(`class Solution {${code}\n}`, filename, original));
        if (asMethods) return asMethods;
        throw error;
    }
}

// A module's syntax error comes without a line. Read as a script, the same text gives one.
const locate = (code, filename) => (error) => {
    if (error.name === 'SyntaxError' && !/export named/.test(error.message)) {
        vm.compileFunction(
            code.replace(/^[ \t]*(import\b.*|export\s*\{.*|export( default)?\b)/gm, ''), [], {filename});
    }
    throw error;
};

// Gives the solutions, and what the top level threw, if anything.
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

    const values = new Map();
    const ours = new Set(['module', 'exports', 'require', 'arguments', 'this', 'judgeLookUp']);
    for (const [name] of`${code} Solution`.matchAll(/[A-Za-z_$][\w$]*/g)) {
        if (values.has(name) || ours.has(name)) continue;
        const value = attempt(() => globalThis.judgeLookUp(name));
        values.set(name, BUILT_IN.has(name) && value === globalThis[name] ? undefined : value);
    }
    const exported = program.exported();
    for (const [name, value] of Object.entries(exported)) values.set(name, values.get(name) ?? value);
    return {solutions: findSolutions(values, method, arity, exported.default), thrown};
}

// The file's own tests and its reading of input may fail here. It then runs again without that statement.
async function load(text, filename, original, method, arity) {
    const code = text.replace(/^#!/, '//');
    const first = await runOnce(await compile(code, filename, original), code, method, arity);
    if (first.thrown.length === 0) return first;

    const statements = splitStatements(code);
    const marked = statements.map(({text}, i) => `;globalThis.judgeAt=${i};${text}`);
    const directive = STRICT.test(code) ? '"use strict";' : '';
    for (;;) {
        const program = await compile(directive + marked.join(''), filename, original).catch(() => null);
        if (!program) throw first.thrown[0];
        const {solutions, thrown} = await runOnce(program, code, method, arity);
        if (thrown.length === 0 && solutions.size === 0) throw first.thrown[0];
        if (thrown.length === 0) return {solutions, thrown: first.thrown};

        const at = globalThis.judgeAt;
        const names = [...solutions.keys()].flatMap((label) => label.split('.'));
        if (!mayFail(statements, at, thrown[0], method, names) || marked[at].trim() === '') throw thrown[0];
        marked[at] = blanked(marked[at]);
    }
}

module.exports = {load};
