// The driver's side of the protocol in docs/development/languages.md, and its reports of faults.
'use strict';
const fs = require('fs');
const path = require('path');
const util = require('util');

const [INPUTS, RECORDS, TEXTS] = [3, 4, 5];
const [DOUBLE, INTEGER, TEXT, CRASHED, GAVE_UP] = [0n, 1n, 2n, 3n, 4n];
const [form, source, original, task, method, types, returns] = process.argv.slice(2);
const [offer, count, showPrints] = process.argv.slice(9).map(Number);
const filename = path.basename(source);
const call = {
    form,
    source,
    filename,
    original,
    task,
    method,
    types,
    offer,
    count,
    showPrints
};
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

class UnfitAnswer extends Error {}

function report(error, stage = '') {
    if (error instanceof UnfitAnswer) stop(error.message);
    const isError = util.types.isNativeError(error);
    stop(
        stage +
        (isError ? `${error.name}: ${error.message}\n${error.stack}` : `threw ${util.inspect(error)}`));
}

// Past 2^53 a parameter is a BigInt.
const inputAt = (words, at) =>
    Array.from(types, (type, i) => type === 'b' ? words[at + i] : Number(words[at + i]));

function* readInputs(descriptor = INPUTS) {
    const words = new BigInt64Array(count * types.length);
    fs.readSync(descriptor, words, 0, words.byteLength, 0);
    for (let at = 0; at < words.length; at += types.length) yield inputAt(words, at);
}

function* readRequests() {
    const words = new BigInt64Array(4 + types.length);
    while (fs.readSync(INPUTS, words, 0, words.byteLength, null) > 0) {
        const [number, offer, loadMicroseconds, microseconds] = Array.from(words, Number);
        yield {number, offer, loadMicroseconds, microseconds, input: inputAt(words, 4)};
    }
}

const sendList = (rows = []) => fs.writeSync(RECORDS, rows.join('') + '.\n');

const wholes = new BigInt64Array(4);
const reals = new Float64Array(wholes.buffer);

function sendRecord(kind, value = 0n, seconds = 0) {
    wholes[0] = kind;
    (kind === DOUBLE ? reals : wholes)[1] = value;
    reals[2] = seconds;
    fs.writeSync(RECORDS, wholes);
}

// For what has been written to TEXTS since the last one.
const sendText = (seconds) => sendRecord(TEXT, BigInt(fs.fstatSync(TEXTS).size), seconds);

function sendAnswer(answer, seconds) {
    if (typeof answer !== 'number' && typeof answer !== 'bigint') {
        const hint = answer === undefined ? '; is a return missing?' : '';
        throw new UnfitAnswer(`returned ${util.inspect(answer).slice(0, 60)}, not a number${hint}`);
    }
    if (typeof answer === 'number' || returns !== 'int') return sendRecord(DOUBLE, Number(answer), seconds);
    if (BigInt.asIntN(64, answer) === answer) return sendRecord(INTEGER, answer, seconds);
    fs.writeSync(TEXTS, String(answer));
    sendText(seconds);
}

function answerCase(chosen, input) {
    const start = process.uptime();
    const answer = chosen.call.apply(undefined, input);
    sendAnswer(answer, process.uptime() - start);
}

module.exports = {
    CRASHED,
    GAVE_UP,
    answerCase,
    call,
    exit,
    readInputs,
    readRequests,
    report,
    sendList,
    sendRecord,
    sendText,
    setUpPrints
};
