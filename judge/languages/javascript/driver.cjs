// Answers cases with a JavaScript solution. docs/extending.md has the protocol.
'use strict';
const fs = require('fs');
const path = require('path');
const util = require('util');
const {compile, load} = require('./loader.cjs');
const {replacedDefinitions} = require('./statements.cjs');

const [INPUTS, RECORDS, TEXTS] = [3, 4, 5];
const [DOUBLE, INTEGER, TEXT] = [0n, 1n, 2n];
const [form, source, original, task, method, types, returns] = process.argv.slice(2);
const [chosen, count, showPrints] = process.argv.slice(9).map(Number);
const filename = path.basename(source);
const code = fs.readFileSync(source, 'utf8');
process.argv = [process.argv[0], original];
const exit = process.reallyExit.bind(process);  // the solution's exit handlers have no say in a verdict

// Node queues what a full pipe does not take, so endless printing would look like runaway memory.
function setUpPrints() {
    let pending = '';
    const write = (chunk) => {
        pending += chunk;
        if (showPrints || pending.length > 1 << 16) {
            fs.writeSync(1, pending);
            pending = '';
        }
        return true;
    };
    const stream = {write, fd: 1, on() {}, once() {}, removeListener() {}, listenerCount: () => 1};
    for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, {value: stream});
}

function stop(message) {
    fs.writeSync(2, `\n#fault ${message}\n`);
    exit(1);
}

function report(error, stage = '') {
    const isError = util.types.isNativeError(error);
    stop(
        stage +
        (isError ? `${error.name}: ${error.message}\n${error.stack}` : `threw ${util.inspect(error)}`));
}

// Past 2^53 a parameter is a BigInt.
function* readInputs(descriptor) {
    const values = new BigInt64Array(count * types.length);
    fs.readSync(descriptor, values, 0, values.byteLength, 0);
    for (let at = 0; at < values.length; at += types.length)
        yield Array.from(types, (type, i) => type === 'b' ? values[at + i] : Number(values[at + i]));
}

const wholes = new BigInt64Array(4);
const reals = new Float64Array(wholes.buffer);

function send(answer, seconds) {
    if (typeof answer !== 'number' && typeof answer !== 'bigint') {
        const hint = answer === undefined ? '; is a return missing?' : '';
        stop(`returned ${util.inspect(answer).slice(0, 60)}, not a number${hint}`);
    }
    if (typeof answer === 'number' || returns !== 'int') {
        [wholes[0], reals[1]] = [DOUBLE, Number(answer)];
    } else if (BigInt.asIntN(64, answer) === answer) {
        [wholes[0], wholes[1]] = [INTEGER, answer];
    } else {
        fs.writeSync(TEXTS, String(answer));
        [wholes[0], wholes[1]] = [TEXT, BigInt(fs.fstatSync(TEXTS).size)];
    }
    reals[2] = seconds;
    fs.writeSync(RECORDS, wholes);
}

async function callFunction() {
    setUpPrints();
    const file = await load(code, filename, original, method, types.length);
    if (showPrints) fs.writeSync(1, '\x1e');
    const remarks = count === 0 ? replacedDefinitions(code, file.offers) : [];
    const rows = [...file.offers, ...remarks].map(
        ({owner, name, line = 0, flags}) => `${owner}\t${name}\t${line}\t${flags.join(' ')}\n`);
    fs.writeSync(RECORDS, rows.join('') + '.\n');
    try {
        for (const input of readInputs(INPUTS)) {
            const start = process.uptime();
            const answer = file.offers[chosen].call.apply(undefined, input);
            send(answer, process.uptime() - start);
        }
    } catch (error) {
        // A name is undefined when the top-level code failed before it was defined.
        report(error instanceof ReferenceError && file.thrown.length > 0 ? file.thrown[0] : error);
    }
    exit(0);
}

async function runProgram(text = code) {
    const program = await compile(text, filename, original, true);
    process.on(
        'uncaughtExceptionMonitor', (error) => process.listenerCount('uncaughtException') || report(error));
    setImmediate(program.run);  // outside any promise, as Node runs a file
}

// A `debugger` statement on the solution's first line stops `node inspect` there.
async function debug() {
    if (form === 'program') {
        fs.closeSync(0);
        fs.openSync('input');
        return runProgram(code.replace(/^(#!.*\n)?/, '$1debugger;'));
    }
    const offerIn = async (text) =>
        (await load(text, original, original, method, types.length)).offers[chosen];
    const definition = String((await offerIn(code)).target);
    const offer =
        await offerIn(code.split(definition).join(definition.replace(/(\)|=>)\s*\{\s*/, '$&debugger;')));
    const [input] = readInputs(fs.openSync('inputs'));
    console.log('It returned', offer.call.apply(undefined, input));
}

const tasks = {
    function: callFunction,
    program: runProgram
};
(task === 'debug' ? debug : tasks[form])().catch((error) => report(error, 'load '));
