// The task `try`: loads the variant that a request names, and answers its case in a limited time.
'use strict';
const fs = require('fs');
const path = require('path');
const {FastStart} = require('./fast_start.cjs');
const {forgetGlobals, load} = require('./loader.cjs');
const protocol = require('./protocol.cjs');

const {call} = protocol;
const UNLOAD = -1;
const TICKS_A_LOOK = 1024;  // at the clock
const LOOP_CONDITION = /\bwhile\s*\(|\bfor\s*\([^;\n]*;(?!\s*;)(?=[^;\n]*;)/g;
const BODY = /(?:\)|=>)\s*\{(?!(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*(?:case|default)\b)/g;

// Nothing can interrupt JavaScript, so a variant looks at the clock itself, in its loops and functions.
const withTicks = (text) => text.replace(LOOP_CONDITION, '$& judgeTick(),').replace(BODY, '$& judgeTick();');

const clock = {
    ticks: 0,
    allowed: 0,
    deadline: undefined,
    hasRunOut: false
};
const allow = (allowed) => Object.assign(clock, {ticks: 0, allowed, deadline: undefined, hasRunOut: false});

function tick() {
    if (++clock.ticks < TICKS_A_LOOK) return;
    const {user, system} = process.cpuUsage();
    clock.deadline ??= user + system + clock.allowed;
    clock.hasRunOut = user + system > clock.deadline;
    if (clock.hasRunOut) throw clock;
    clock.ticks = 0;
}

// These two give a function that loads a text. That gives one which answers a case, or throws.
function functionLoader() {
    protocol.setUpPrints();
    process.exit = () => {
        throw new Error('exited before answering');
    };
    return async (text, offer) => {
        forgetGlobals();
        const {offers} = await load(text, call.filename, call.original, call.method, call.types.length);
        return (input) => protocol.answerCase(offers[offer], input);
    };
}

function programLoader() {
    let failure;
    const fastStart = new FastStart((first) => failure = first);
    return (text) => {
        const loaded = fastStart.load(text);
        return async (input) => {
            failure = undefined;
            const seconds = await fastStart.run(loaded, input);
            if (failure) throw failure;
            protocol.sendText(seconds);
        };
    };
}

async function tryVariants() {
    const texts = fs.readFileSync(path.join(path.dirname(call.source), 'texts'), 'utf8').split('\0');
    const loadText = call.form === 'program' ? programLoader() : functionLoader();
    Object.defineProperty(globalThis, 'judgeTick', {value: tick});
    protocol.sendList();
    let answer;
    for (const {number, offer, loadMicroseconds, microseconds, input} of protocol.readRequests()) {
        if (number === UNLOAD) {
            answer = undefined;
            continue;
        }
        try {
            allow(loadMicroseconds);
            answer ??= await loadText(withTicks(texts[number]), offer);
            allow(microseconds);
            await answer(input);
        } catch {
            protocol.sendRecord(answer && !clock.hasRunOut ? protocol.CRASHED : protocol.GAVE_UP);
        }
    }
    protocol.exit(0);
}

module.exports = {tryVariants};
