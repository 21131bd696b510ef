% Luxembourg and three neighbours all touch each other, so this corner of Europe needs four colours.
enum Country = {Belgium, France, Germany, Luxembourg, Netherlands, Switzerland};
enum Colour = {red, green, blue, yellow};

array[int, 1..2] of Country: borders = [|
    Belgium, France | Belgium, Germany | Belgium, Luxembourg | Belgium, Netherlands | France, Germany |
    France, Luxembourg | France, Switzerland | Germany, Luxembourg | Germany, Netherlands | Germany, Switzerland |];

array[Country] of var Colour: colour;
constraint forall(b in index_set_1of2(borders))(colour[borders[b, 1]] != colour[borders[b, 2]]);
