// Answers cases with a JavaScript solution. docs/extending.md has the protocol.
'use strict';
const fs = require('fs');
const path = require('path');
const util = require('util');
const {load} = require('./loader.cjs');

const INPUTS = 3;
const ANSWERS = 4;
const [source, original, method] = process.argv.slice(2, 5);
const [arity, chosen, first, count, showPrints] = process.argv.slice(5).map(Number);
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
    fs.writeSync(1, `\n#fault ${message}\n`);
    exit(1);
}

function report(error, stage = '') {
    const isError = util.types.isNativeError(error);
    stop(
        stage +
        (isError ? `${error.name}: ${error.message}\n${error.stack}` : `threw ${util.inspect(error)}`));
}

function asNumber(answer) {
    if (typeof answer === 'bigint') return Number(answer);
    const hint = answer === undefined ? '; is a return missing?' : '';
    return stop(`returned ${util.inspect(answer).slice(0, 60)}, not a number${hint}`);
}

function answerCases(solution) {
    const inputs = new Int32Array(count * arity);
    fs.readSync(INPUTS, inputs, 0, inputs.byteLength, first * arity * Int32Array.BYTES_PER_ELEMENT);
    const record = new Float64Array(2);
    for (let i = 0; i < count; ++i) {
        const start = process.uptime();
        const answer = solution(...inputs.subarray(i * arity, (i + 1) * arity));
        record[0] = typeof answer === 'number' ? answer : asNumber(answer);
        record[1] = process.uptime() - start;
        fs.writeSync(ANSWERS, record);
    }
}

setUpPrints();
load(fs.readFileSync(source, 'utf8'), path.basename(source), original, method, arity).then((file) => {
    if (showPrints) fs.writeSync(1, '\x1e');
    fs.writeSync(ANSWERS, [...file.solutions.keys()].join('\t') + '\n');
    try {
        if (file.solutions.size > 0) answerCases([...file.solutions.values()][chosen]);
    } catch (error) {
        // A name is undefined when the top-level code failed before it was defined.
        report(error instanceof ReferenceError && file.thrown.length > 0 ? file.thrown[0] : error);
    }
    exit(0);
}, (error) => report(error, 'load '));
