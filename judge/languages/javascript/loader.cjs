// Runs a JavaScript file's top level, as a script or as a module, and finds the solutions in it.
'use strict';
const path = require('path');
const vm = require('vm');

// Put before the first line, this lets us read top-level names, even if the file's own tests throw later.
const CAPTURE = 'globalThis.judgeLookUp = (judgeName) => eval(judgeName);';
const STRICT = /^['"]use strict['"]/m;

const fold = (name) => name.replaceAll('_', '').toLowerCase();
const isClass = (value) => /^class\b/.test(Function.prototype.toString.call(value));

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
        if (/^\s*(import|export)\b/m.test(code))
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

function attempt(action) {
    try {
        return action();
    } catch {
        return undefined;
    }
}

// Each is {name, owner, target, call}; `owner` is the name of its class or object, if any.
function candidatesIn(values) {
    const found = [];
    const addMembers = (owner, holder, receiver) => {
        for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
            if (typeof value !== 'function' || name === 'constructor') continue;
            if (isClass(value)) {
                found.push(...candidatesIn(new Map([[`${owner}.${name}`, value]])));
            } else {
                found.push({name, owner, target: value, call: (...input) => receiver()[name](...input)});
            }
        }
    };
    for (const [name, value] of values) {
        if (typeof value === 'function') {
            if (!isClass(value)) found.push({name, target: value, call: value});
            addMembers(name, value, () => value);
            if (value.prototype) addMembers(name, value.prototype, () => new value());
        } else if (value?.constructor === Object) {
            addMembers(name, value, () => value);
        }
    }
    return found.filter((one, i) => found.findIndex((other) => other.target === one.target) === i);
}

// Those with the problem's name, methods before functions; failing that, the only one that fits.
function choose(candidates, method, arity, exportedByDefault) {
    const fitting = candidates.filter(({target}) => target.length === arity);
    const named = candidates.filter(({name}) => fold(name) === fold(method));
    const only = fitting.length === 1 ? fitting : fitting.filter(({target}) => target === exportedByDefault);
    const chosen = [named.filter(({owner}) => owner), named, only].find((list) => list.length > 0) ?? [];
    return new Map(chosen.map(({name, owner, call}) => [owner ?? name, call]));
}

async function load(text, filename, original, method, arity) {
    const code = text.replace(/^#!/, '//');
    const program = await compile(code, filename, original);
    const globalsBefore = new Set(Object.getOwnPropertyNames(globalThis));
    let ignored;
    const realExit = process.exit;
    process.exit = () => {
        throw new Error('the file called process.exit() before any case');
    };
    try {
        await program.run();
    } catch (error) {
        if (error?.code === 'MODULE_NOT_FOUND') throw error;
        ignored = error;
    }
    process.exit = realExit;

    const values = new Map();
    const ours = new Set(['module', 'exports', 'require', 'arguments', 'this', 'judgeLookUp']);
    for (const [name] of`${code} Solution`.matchAll(/[A-Za-z_$][\w$]*/g)) {
        if (values.has(name) || ours.has(name)) continue;
        const value = attempt(() => globalThis.judgeLookUp(name));
        values.set(name, globalsBefore.has(name) && value === globalThis[name] ? undefined : value);
    }
    const exported = program.exported();
    for (const [name, value] of Object.entries(exported)) values.set(name, values.get(name) ?? value);

    const solutions = choose(candidatesIn(values), method, arity, exported.default);
    if (solutions.size === 0 && ignored) throw ignored;
    return {solutions, ignored};
}

module.exports = {load};
