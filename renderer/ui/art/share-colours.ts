/** The colours in the order of the seats, after which they repeat. Each seat has the one that it wants, unless an earlier seat does. */
export function shareOut<Colour>(all: Colour[], wanted: (Colour | undefined)[]): Colour[] {
  const free = all.filter((colour) => !wanted.slice(0, all.length).includes(colour));
  return all.map((_, seat) => {
    const wish = wanted[seat];
    return wish && wanted.indexOf(wish) === seat ? wish : free.splice(0, 1)[0];
  });
}
