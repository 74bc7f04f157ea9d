// Lists what a JavaScript file offers, from its top-level values. The judge chooses among them.
'use strict';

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

// Each is {name, owner, type, target, call}. `owner` names its class or object, and `type` is the class to
// make.
function functionsIn(values, method) {
    const found = [];
    const addMembers = (owner, holder, receiver, type) => {
        for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(holder ?? {}))) {
            if (typeof value !== 'function' || name === 'constructor') continue;
            if (isClass(value)) {
                found.push(...functionsIn(new Map([[`${owner}.${name}`, value]]), method));
            } else if (!found.some((other) => other.owner === owner && other.name === name)) {
                found.push(
                    {name, owner, type, target: value, call: (...input) => receiver()[name](...input)});
            }
        }
    };
    const seen = new Set();
    for (const [name, value] of values) {
        if (seen.has(value) && name !== method) continue;
        seen.add(value);
        if (value?.constructor === Object) addMembers(name, value, () => value);
        if (typeof value !== 'function') continue;
        if (!isClass(value)) found.push({name, owner: '', target: value, call: value});
        addMembers(name, value, () => value);
        for (const holder of methodHolders(value, method)) addMembers(name, holder, () => new value(), value);
    }
    return found;
}

// An export is the function over again, but each class that inherits one may give it other helpers.
const isSame = (a, b) => a.target === b.target && !(a.type && b.type);

// Each is {owner, name, flags, target, call}.
function listOffers(values, code, method, arity, exportedByDefault) {
    const isSite = (one) => one.name === method && !one.owner;
    const isImported = (one) => one.name !== method && !code.includes(textOf(one.target));
    const fits = (one) => one.target.length === arity && !(one.owner && isImported(one));
    const all = functionsIn(values, method).filter((one) => one.name === method || fits(one));
    const isBetter = (a, b) => (isSite(a) - isSite(b) || (a.name === method) - (b.name === method) ||
                                all.indexOf(b) - all.indexOf(a)) > 0;
    const distinct = all.filter((one) => !all.some((other) => isSame(one, other) && isBetter(other, one)));
    const hasExport = distinct.some(({target}) => target === exportedByDefault);
    return distinct.map((one) => {
        const isBase = Object.prototype.isPrototypeOf.call(one.type ?? {}, values.get('Solution'));
        const facts = {
            site: isSite(one),
            private: one.name.startsWith('_') || (hasExport && one.target !== exportedByDefault),
            part: isBase || isImported(one) || (one.owner !== 'Solution' && one.type?.length > 0),
        };
        return {...one, flags: Object.keys(facts).filter((flag) => facts[flag])};
    });
}

module.exports = {
    attempt,
    listOffers,
    textOf
};
