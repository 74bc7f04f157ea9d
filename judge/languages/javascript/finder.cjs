// Finds the solutions among a JavaScript file's top-level values. docs/judging.md has the rules.
'use strict';

const fold = (name) => name.replaceAll('_', '').toLowerCase();
const textOf = (value) => Function.prototype.toString.call(value);
const isClass = (value) => /^class\b/.test(textOf(value));

function attempt(action) {
    try {
        return action();
    } catch {
        return undefined;
    }
}

// Each is {name, owner, target, call}; `owner` is the name of its class or object, if any.
function candidatesIn(values, method) {
    const found = [];
    const addMembers = (owner, holder, receiver) => {
        for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(holder ?? {}))) {
            if (typeof value !== 'function' || name === 'constructor') continue;
            if (isClass(value)) {
                found.push(...candidatesIn(new Map([[`${owner}.${name}`, value]]), method));
            } else if (!found.some((other) => other.owner === owner && other.name === name)) {
                found.push({name, owner, target: value, call: (...input) => receiver()[name](...input)});
            }
        }
    };
    const solution = values.get('Solution');
    const seen = new Set();
    for (const [name, value] of values) {
        if (seen.has(value) && name !== method) continue;
        seen.add(value);
        if (typeof value !== 'function') {
            if (value?.constructor === Object) addMembers(name, value, () => value);
        } else if (!Object.prototype.isPrototypeOf.call(value, solution)) {
            if (!isClass(value)) found.push({name, target: value, call: value});
            addMembers(name, value, () => value);
            // A field shows only on an object.
            if (new RegExp(`${isClass(value) ? '\\b' : 'this\\.'}${method}\\s*=`).test(textOf(value)))
                addMembers(name, attempt(() => new value()), () => new value());
            for (let holder = value.prototype; holder && holder !== Object.prototype;
                 holder = value === solution && Object.getPrototypeOf(holder)) {
                addMembers(name, holder, () => new value());
            }
        }
    }
    return found;
}

function findSolutions(values, method, arity, exportedByDefault) {
    const ownName = ({name}) => fold(name) === fold(method);
    const distinct = (list) =>
        list.filter((one, i) => list.findIndex((other) => other.target === one.target) === i);
    const all = candidatesIn(values, method);
    const fitting = distinct(all.filter(({target}) => target.length === arity));
    const named = distinct(
        all.some(ownName) ? all.filter(ownName) :
                            fitting.filter(({name}) => fold(name).startsWith(fold(method))));
    const methods = named.filter(({owner}) => owner);
    const usable = methods.filter(({owner}) => !(values.get(owner)?.length > 0) || owner === 'Solution');
    const only = fitting.length === 1 ? fitting : fitting.filter(({target}) => target === exportedByDefault);
    const chosen = [usable, methods, named, only].find((list) => list.length > 0) ?? [];
    const label = ({name, owner}) => owner && chosen.filter((other) => other.owner === owner).length > 1 ?
        `${owner}.${name}` :
        owner ?? name;
    return new Map(chosen.map((one) => [label(one), one.call]));
}

module.exports = {
    attempt,
    findSolutions
};
