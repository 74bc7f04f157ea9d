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

// The objects that hold a class's methods, inherited ones too.
function methodHolders(type, method) {
    const holders = [];
    const setsField = new RegExp(`${isClass(type) ? '\\b' : 'this\\.'}${method}\\s*=`).test(textOf(type));
    if (setsField) holders.push(attempt(() => new type()));  // a field shows only on an object
    for (let at = type.prototype; at && at !== Object.prototype; at = Object.getPrototypeOf(at))
        holders.push(at);
    return holders;
}

// Each is {name, owner, isClassMember, target, call}; `owner` is the name of its class or object, if any.
function candidatesIn(values, method) {
    const found = [];
    const addMembers = (owner, holder, receiver, isClassMember) => {
        for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(holder ?? {}))) {
            if (typeof value !== 'function' || name === 'constructor') continue;
            if (isClass(value)) {
                found.push(...candidatesIn(new Map([[`${owner}.${name}`, value]]), method));
            } else if (!found.some((other) => other.owner === owner && other.name === name)) {
                found.push({
                    name,
                    owner,
                    isClassMember,
                    target: value,
                    call: (...input) => receiver()[name](...input)
                });
            }
        }
    };
    const solution = values.get('Solution');
    const seen = new Set();
    for (const [name, value] of values) {
        if (seen.has(value) && name !== method) continue;
        seen.add(value);
        if (value?.constructor === Object) addMembers(name, value, () => value);
        if (typeof value !== 'function' || Object.prototype.isPrototypeOf.call(value, solution)) continue;
        if (!isClass(value)) found.push({name, target: value, call: value});
        addMembers(name, value, () => value);
        for (const holder of methodHolders(value, method)) addMembers(name, holder, () => new value(), true);
    }
    return found;
}

const firstWithAny = (...lists) => lists.find((list) => list.length > 0) ?? [];
// An export is the function over again, but each class that inherits one may give it other helpers.
const isSame = (a, b) => a.target === b.target && !(a.isClassMember && b.isClassMember);
const distinct = (all) => all.filter((one, i) => !all.slice(0, i).some((other) => isSame(one, other)));

function labelOf({name, owner}, chosen) {
    if (!owner) return name;
    return chosen.filter((other) => other.owner === owner).length > 1 ? `${owner}.${name}` : owner;
}

function findSolutions(values, method, arity, exportedByDefault) {
    const all = candidatesIn(values, method);
    const fitting = distinct(all.filter(({target}) => target.length === arity));
    const versions =
        fitting.filter(({name}) => fold(name).startsWith(fold(method)) && !/helper|util/i.test(name));
    const named = firstWithAny(distinct(all.filter(({name}) => fold(name) === fold(method))), versions);
    const needsArguments = ({owner}) => owner && owner !== 'Solution' && values.get(owner)?.length > 0;
    const only = fitting.length === 1 ? fitting : fitting.filter(({target}) => target === exportedByDefault);
    const chosen = firstWithAny(named.filter((one) => !needsArguments(one)), named, only);
    return new Map(chosen.map((one) => [labelOf(one, chosen), one.call]));
}

module.exports = {
    attempt,
    findSolutions
};
