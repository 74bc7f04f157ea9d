// Runs many versions of a JavaScript file on a few cases. docs/why.md has the protocol.
'use strict';
const EventEmitter = require('events');
const fs = require('fs');
const util = require('util');
const vm = require('vm');

const [INPUTS, RECORDS, TEXTS] = [3, 4, 5];
const TEXT = 2n;
const TIME_FACTOR = 8;  // one limit covers all the cases of a candidate
const STEPS_A_SECOND = 5e7;
const LOOP_CONDITION = /\bwhile\s*\(|\bfor\s*\([^;\n]*;(?!\s*;)(?=[^;\n]*;)/g;
const [form, textsFile, original, owner, name, task, , types, , , count] = process.argv.slice(2);
const requireBeside = require('module').createRequire(original);
const [seconds, tolerance, mostMisses, ...rows] = task.split(' ');
const cases = [];
for (let at = 0; at < rows.length; at += types.length + 1) {
    const input = Array.from(types, (type, i) => (type === 'b' ? BigInt : Number)(rows[at + 1 + i]));
    cases.push({expected: Number(rows[at]), input});
}

class Exit {}

// Ends an endless loop far sooner than the timeout can.
let stepsLeft = 0;
function tick() {
    if (--stepsLeft < 0) throw null;
}

// What a file sees of the world, with one line of input that arrives when `deliver` is called.
function surroundings(line) {
    const world = {output: ''};
    const write = (text) => world.output += form === 'program' ? text : '';
    const ignore = () => {};
    const stdin = Object.assign(new EventEmitter(), {setEncoding: ignore, resume: ignore, fd: 0});
    const lines = Object.assign(new EventEmitter(), {close: ignore});
    const modules = {
        fs: {
            ...fs,
            readFileSync: () => line + '\n',
            writeSync: (descriptor, text) => descriptor === 1 && write(text)
        },
        readline: {createInterface: () => lines},
    };
    const module = {exports: {}};
    const require = (wanted) => modules[wanted.replace('node:', '')] ?? requireBeside(wanted);
    require.main = form === 'program' ? module : undefined;
    const log = form === 'program' ? (...values) => write(util.format(...values) + '\n') : ignore;
    const exit = () => {
        throw new Exit();
    };
    world.names = [
        module, module.exports, require, new Proxy({}, {get: (_, key) => key === 'log' ? log : ignore}), {
            stdin,
            stdout: {write},
            stderr: {write: ignore},
            argv: [],
            env: {...process.env},
            platform: 'linux',
            exit
        },
        tick
    ];
    world.deliver = () => {
        stdin.emit('data', line + '\n');
        stdin.emit('end');
        lines.emit('line', line);
        lines.emit('close');
    };
    return world;
}

// As a script, with `judgeEntry` set before the file's own tests can throw.
function compile(text) {
    const path = owner ?
        `const holder = ${owner}; return (...input) => (holder.${name} ? holder : new holder()).${
            name}(...input)` :
        `return typeof ${name} === 'function' ? ${name} : module.exports.${name} ?? module.exports`;
    const script =
        text.replace(/^#!/, '//')
            .replace(LOOP_CONDITION, '$& judgeTick(),')
            .replace(/^\s*import\s+(?:\*\s+as\s+)?(.*?)\s+from\s+(['"].*['"])/gm, 'const $1 = require($2)')
            .replace(/^\s*export\s*\{[^}]*\}|^\s*export\s+(default\s+)?/gm, '');
    const entry = form === 'program' ? '' : `this.judgeEntry = () => { ${path} };`;
    const parameters = ['module', 'exports', 'require', 'console', 'process', 'judgeTick'];
    try {
        return new Function(...parameters, `${entry}{${script}\n${entry}}`);
    } catch {
        return new Function(...parameters, `${entry}class Solution {${script}\n}`);
    }
}

function solutionOf(text) {
    const run = compile(text);
    const start = (world, self = {}) => {
        try {
            run.apply(self, world.names);
            world.deliver();
        } catch (error) {
            if (form === 'program' && !(error instanceof Exit)) throw error;
        }
        return form === 'program' ? parseFloat(world.output.trim().replace(/.*\s.*/s, '')) :
                                    self.judgeEntry();
    };
    return form === 'program' ? (...input) => start(surroundings(input.join(' '))) : start(surroundings(''));
}

function answerCases(text, answers) {
    stepsLeft = Number(seconds) * STEPS_A_SECOND * TIME_FACTOR;
    const solution = solutionOf(text);
    let misses = 0;
    for (const {expected, input} of cases) {
        let answer = NaN;
        stepsLeft = Number(seconds) * STEPS_A_SECOND;
        try {
            const value = solution(...input);
            if (typeof value === 'number' || typeof value === 'bigint') answer = Number(value);
        } catch {
            if (stepsLeft < 0) return;
        }
        answers.push(answer);
        if (!(Math.abs(answer - expected) <= Number(tolerance))) misses += Number.isNaN(answer) ? 2 : 1;
        if (misses >= Number(mostMisses)) return;
    }
}

const cpuSeconds = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1e6;
const timed = new vm.Script('judgeJob()');

// Node's timeout goes by the clock, so one that was spent waiting for a core does not count.
function answersOf(text) {
    const limit = Number(seconds) * TIME_FACTOR;
    for (let timeout = Math.ceil(limit * 1000);; timeout *= 2) {
        const answers = [];
        const start = cpuSeconds();
        globalThis.judgeJob = () => answerCases(text, answers);
        try {
            timed.runInThisContext({timeout});
        } catch (error) {
            if (error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' && cpuSeconds() - start < limit / 2) continue;
        }
        return answers;
    }
}

const texts = fs.readFileSync(textsFile, 'utf8').split('\0');
const numbers = new BigInt64Array(Number(count) * types.length);
fs.readSync(INPUTS, numbers, 0, numbers.byteLength, 0);
fs.writeSync(RECORDS, '.\n');
const builtIn = new Set([...Object.keys(globalThis), 'judgeJob']);
const record = new BigInt64Array([TEXT, 0n, 0n, 0n]);
for (let at = 0; at < numbers.length; at += types.length) {
    const start = cpuSeconds();
    record[1] += BigInt(fs.writeSync(TEXTS, answersOf(texts[Number(numbers[at])]).join(' ')));
    new Float64Array(record.buffer)[2] = cpuSeconds() - start;
    fs.writeSync(RECORDS, record);
    for (const key of Object.keys(globalThis)) builtIn.has(key) || delete globalThis[key];
}
process.reallyExit(0);
