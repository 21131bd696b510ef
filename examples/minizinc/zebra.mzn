% The zebra puzzle: five houses in a row, each with one colour, nation, drink, pet and brand.
include "alldifferent.mzn";

set of int: House = 1..5;
enum Colour = {red, green, ivory, yellow, blue};
enum Nation = {English, Spanish, Ukrainian, Norwegian, Japanese};
enum Drink = {coffee, tea, milk, juice, water};
enum Pet = {dog, snails, fox, horse, zebra};
enum Brand = {OldGold, Kools, Chesterfield, LuckyStrike, Parliament};

array[Colour] of var House: colour;
array[Nation] of var House: nation;
array[Drink] of var House: drink;
array[Pet] of var House: pet;
array[Brand] of var House: brand;

predicate beside(var House: a, var House: b) = abs(a - b) = 1;

constraint alldifferent(colour) /\ alldifferent(nation) /\ alldifferent(drink) /\ alldifferent(pet) /\ alldifferent(brand);
constraint nation[English] = colour[red] /\ nation[Spanish] = pet[dog] /\ nation[Ukrainian] = drink[tea];
constraint nation[Norwegian] = 1 /\ nation[Japanese] = brand[Parliament] /\ drink[milk] = 3;
constraint drink[coffee] = colour[green] /\ colour[green] = colour[ivory] + 1;
constraint brand[OldGold] = pet[snails] /\ brand[Kools] = colour[yellow] /\ brand[LuckyStrike] = drink[juice];
constraint beside(brand[Chesterfield], pet[fox]) /\ beside(brand[Kools], pet[horse]);
constraint beside(nation[Norwegian], colour[blue]);

output ["The \(n) keeps the zebra.\n" | n in Nation where fix(nation[n]) = fix(pet[zebra])];
