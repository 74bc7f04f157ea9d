// Runs a whole program for case after case in one process, on Node's own streams and event loop.
'use strict';
const fs = require('fs');
const {syncBuiltinESMExports} = require('module');
const {compile, forgetGlobals} = require('./loader.cjs');
const {attempt} = require('./offers.cjs');
const {call, exit, readInputs, report, sendList, sendText} = require('./protocol.cjs');

const ENDINGS = ['beforeExit', 'exit', 'uncaughtException'];

class FastStart {
    #inputFile = fs.openSync('/proc/self/fd/0', 'r+');
    #ownModules = new Set(Object.keys(require.cache));
    #stdin;
    #isOver = false;  // a real process would be gone, so nothing more may be printed

    // `onFailure` is told at once of an uncaught error, or of an exit status that is not 0.
    constructor(onFailure) {
        this.onFailure = onFailure;
        // Node makes the same stream of any file on descriptor 0.
        const get = () => this.#stdin ??= fs.createReadStream(null, {fd: 0, autoClose: false});
        Object.defineProperty(process, 'stdin', {get, configurable: true});
        const write = process.stdout.write.bind(process.stdout);
        process.stdout.write = (...chunk) => this.#isOver || write(...chunk);
        process.exit = (status) => {
            this.#end(status);
            throw new Error('unwinds the program');
        };
    }

    // Gives a function that has the program ready for one run.
    load(text) {
        let program;
        return async () => {
            if (program?.isScript) return program;
            syncBuiltinESMExports();  // a module runs only once, and may import `stdin` by name
            return program = await compile(text, call.filename, call.original, true);
        };
    }

    // Gives the seconds that it took.
    async run(loaded, input) {
        this.#giveInput(input);
        const program = await loaded();
        const start = process.uptime();
        this.#isOver = false;
        process.on('uncaughtException', (error) => this.#crash(error));
        setImmediate(program.run);
        await new Promise((resolve) => process.once('beforeExit', resolve));
        try {
            this.#end();
        } catch (error) {
            this.#crash(error);
        }
        this.#forget();
        return process.uptime() - start;
    }

    #giveInput(input) {
        fs.ftruncateSync(this.#inputFile);
        fs.writeSync(this.#inputFile, input.join(' ') + '\n', 0);
        attempt(() => fs.closeSync(0));  // Node has no seek, so the descriptor is opened anew
        fs.openSync(`/proc/self/fd/${this.#inputFile}`);
        this.#stdin = undefined;
    }

    #end(status = process.exitCode) {
        if (this.#isOver) return;
        const handlers = process.listeners('exit');
        process.removeAllListeners('exit');
        for (const handler of handlers) handler(status ?? 0);
        this.#isOver = true;
        if (status) this.onFailure({status});
    }

    #crash(error) {
        if (this.#isOver || process.listenerCount('uncaughtException') > 1) return;
        this.#isOver = true;
        this.onFailure({error});
    }

    #forget() {
        process.exitCode = undefined;
        for (const event of ENDINGS) process.removeAllListeners(event);
        for (const file of Object.keys(require.cache)) {
            if (!this.#ownModules.has(file)) delete require.cache[file];
        }
        forgetGlobals();
    }
}

async function serve(text) {
    const fastStart = new FastStart(({status, error}) => status ? exit(status) : report(error));
    const loaded = fastStart.load(text);
    sendList();
    for (const input of readInputs()) sendText(await fastStart.run(loaded, input));
    exit(0);
}

module.exports = {
    FastStart,
    serve
};
