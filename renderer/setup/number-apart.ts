/** Only letters and digits count, so this finds every clash that the main process would refuse, and a few more. */
function outline(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, '');
}

/** A name that a person gave stays as it is. One that the app made gets a number if anyone else would share it. */
export function numberApart(seats: { name: string; given: boolean }[]): string[] {
  const outlines = seats.map(({ name }) => outline(name));
  const taken = new Set(outlines);
  return seats.map(({ name, given }, seat) => {
    const namesakes = seats.filter((_, other) => other !== seat && outlines[other] === outlines[seat]);
    if (given || namesakes.length === 0) return name;
    // A person of that name is the first.
    let number = namesakes.some((other) => other.given) ? 2 : 1;
    while (taken.has(outline(`${name} ${number}`))) number++;
    taken.add(outline(`${name} ${number}`));
    return `${name} ${number}`;
  });
}
