// Names and discs for the sheet's narrow columns. No two players at a table get the same.

const room = 8;

/** @param {string} name */
const letters = name => name.match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Gives each name the first of its forms that no other name could have, or failing that, that no other has been given.
 * @param {string[][]} forms For each name, its forms from the best to the worst.
 */
function distinct(forms) {
  const chosen = forms.map(own => own.find(form => forms.every(other => other === own || !other.includes(form))));
  forms.forEach((own, index) => {
    chosen[index] = chosen[index] ?? own.slice(1).find(form => !chosen.includes(form)) ?? `${own[0]}${index + 1}`;
  });
  return chosen;
}

/** @param {string} name */
function shortForms(name) {
  const all = letters(name);
  if (all.length <= room) return [name];
  const [first, ...rest] = name.split(" ");
  const last = rest.pop();
  const wholeWords = last ? [first, `${first} ${letters(last)[0]}`, last].filter(form => letters(form).length <= room + 1) : [];
  const start = all.slice(0, 4).join("") + "…";
  const laterParts = all.slice(7).map((_, skipped) => start + all.slice(all.length - 3 - skipped, all.length - skipped).join(""));
  return [...wholeWords, all.slice(0, room - 1).join("").trim() + "…", ...laterParts, name];
}

/** @param {Player[]} players */
export const shortNames = players => distinct(players.map(player => shortForms(player.name)));

/** @param {Player[]} players */
export const discTexts = players =>
  distinct(players.map(({ name, initial }) => {
    const laterWords = name.split(" ").slice(1).map(word => letters(word)[0] ?? "");
    const seconds = [...laterWords, ...letters(name).slice(1)].filter(letter => letter.trim());
    return [initial, ...seconds.map(letter => initial + letter)];
  }));
