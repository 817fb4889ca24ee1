// A browser does not say which country it is in, and its language is often another country's. Its time zone tells.

const key = "remi-region";

/**
 * @param {string} country
 * @returns {string[]}
 */
function zonesOf(country) {
    const locale = new Intl.Locale("und", { region: country });
    return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

/**
 * Gives a country's code, or an empty text where the browser does not know the time zones of countries.
 * @param {string} zone
 */
function countryOf(zone) {
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const everyCode = letters.flatMap(first => letters.map(second => first + second));
    // The language's own country comes first, since that is most often the answer and the search takes a while.
    // It is not taken from navigator.language, which WebKit lets be "C", and so no language tag at all.
    const { locale } = new Intl.DateTimeFormat().resolvedOptions();
    const country = [new Intl.Locale(locale).maximize().region ?? "ZZ", ...everyCode]
        .find(code => zonesOf(code).includes(zone));
    // A code that has gone out of use, such as DD, stands for the country that took its place.
    return country ? new Intl.Locale("und", { region: country }).region ?? "" : "";
}

/** The search can take a few tenths of a second, so its answer is kept for as long as the time zone stays. */
export function region() {
    const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    const [keptZone, kept] = (localStorage.getItem(key) ?? "").split(" ");
    if (keptZone === zone)
        return kept;
    const country = countryOf(zone);
    try {
        localStorage.setItem(key, `${zone} ${country}`);
    } catch {
        // With no room to keep it, the next start searches again.
    }
    return country;
}
