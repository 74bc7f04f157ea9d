// Answers cases with a JavaScript solution. docs/development/languages.md has the protocol.
'use strict';
const fs = require('fs');
const {compile, load} = require('./loader.cjs');
const {answerCase, call, exit, readInputs, report, sendList, setUpPrints} = require('./protocol.cjs');
const {replacedDefinitions} = require('./statements.cjs');

const {form, filename, original, task, method, types} = call;
const code = fs.readFileSync(call.source, 'utf8');

async function callFunction() {
    setUpPrints();
    const file = await load(code, filename, original, method, types.length);
    if (call.showPrints) fs.writeSync(1, '\x1e');
    const remarks = call.count === 0 ? replacedDefinitions(code, file.offers) : [];
    sendList([...file.offers, ...remarks].map(
        ({owner, name, line = 0, flags}) => `${owner}\t${name}\t${line}\t${flags.join(' ')}\n`));
    try {
        for (const input of readInputs()) answerCase(file.offers[call.offer], input);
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
        (await load(text, original, original, method, types.length)).offers[call.offer];
    const definition = String((await offerIn(code)).target);
    const offer =
        await offerIn(code.split(definition).join(definition.replace(/(\)|=>)\s*\{\s*/, '$&debugger;')));
    const [input] = readInputs(fs.openSync('inputs'));
    console.log('It returned', offer.call.apply(undefined, input));
}

function start() {
    if (task === 'debug') return debug();
    if (task === 'try') return require('./variants.cjs').tryVariants();
    if (form === 'function') return callFunction();
    return task === 'call' ? require('./fast_start.cjs').serve(code) : runProgram();
}

start().catch((error) => report(error, 'load '));
