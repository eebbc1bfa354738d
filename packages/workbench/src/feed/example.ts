const MAIN = `# title: The Night Ferry
# theme: light
INCLUDE ferry.ink

VAR coins = 2
VAR has_ticket = false

The last ferry leaves at <b>midnight</b>.
-> pier

=== pier ===
The pier is {wet and empty|no drier}.
* [Haul crates]
    The foreman pays you a coin.
    ~ coins += 1
    -> pier
* [Buy chips]
    They are very good chips.
    ~ coins -= 1
    -> pier
* {coins >= 3} [Buy a ticket]
    ~ coins -= 3
    ~ has_ticket = true
    -> ferry
* {coins >= 10} [Buy the ferry]
    She is yours, rust and all.
    -> END
`;

const FERRY = `=== ferry ===
The deckhand holds out a palm.
* {has_ticket} [Show your ticket] -> deck
* [Jump for it]
    You land in a coil of rope.
    TODO: does anybody notice?
    -> deck

=== deck ===
The town slides away behind you.
-> END
`;

/** A short story with a dead end and two lines that nobody can see. */
export const readExample = async (): Promise<Map<string, Blob>> =>
  new Map([
    ['example/main.ink', new Blob([MAIN])],
    ['example/ferry.ink', new Blob([FERRY])],
  ]);
