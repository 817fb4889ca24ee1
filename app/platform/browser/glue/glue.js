// An Emscripten library: the JavaScript end of the two functions in app/platform/browser/page.cpp,
// and a quicker form of one of its own.

addToLibrary({
    $tellProgram__deps: ["$stringToNewUTF8", "$UTF8ToString", "free", "remiHearPage"],
    $tellProgram__postset: "Module['tell'] = tellProgram;",
    /** @type {Program["tell"]} */
    $tellProgram: (name, detail) => {
        const message = stringToNewUTF8(JSON.stringify([name, detail ?? {}]));
        const answer = UTF8ToString(_remiHearPage(message));
        _free(message);
        return JSON.parse(answer)[0];
    },

    /**
     * Emscripten's own version also names the time zone, for which the browser first loads its tables of languages.
     * @param {number} secondsWest
     * @param {number} hasSummerTime
     * @param {number} _winterName
     * @param {number} _summerName
     */
    _tzset_js: (secondsWest, hasSummerTime, _winterName, _summerName) => {
        const [january, july] = [0, 6].map(month => new Date(new Date().getFullYear(), month).getTimezoneOffset());
        HEAP32[secondsWest >>> 2] = 60 * Math.max(january, july);
        HEAP32[hasSummerTime >>> 2] = Number(january !== july);
    },

    remiAskPage__deps: ["$stringToNewUTF8", "$UTF8ToString", "$tellProgram"],
    /** @param {number} message */
    remiAskPage: message => {
        const [name, request, ticket] = JSON.parse(UTF8ToString(message));
        const answer = Module["services"][name](request);
        if (answer instanceof Promise) {
            answer.then(value => tellProgram("answer", { ticket, value }),
                        error => tellProgram("answer", { ticket, error: error.name, message: error.message }));
        }
        return stringToNewUTF8(JSON.stringify([answer]));
    },
});
