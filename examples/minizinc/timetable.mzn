% Lessons into periods and rooms. The data are in timetable.dzn.
include "alldifferent.mzn";

enum Lesson; enum Teacher; enum Class; enum Room;
int: periods;
array[Lesson] of Teacher: teacher;
array[Lesson] of Class: class;
array[Lesson] of set of Room: suitable;
array[Teacher] of set of int: away;

array[Lesson] of var 1..periods: period;
array[Lesson] of var Room: room;

constraint forall(l in Lesson)(room[l] in suitable[l] /\ not (period[l] in away[teacher[l]]));
constraint forall(t in Teacher)(alldifferent([period[l] | l in Lesson where teacher[l] = t]));
constraint forall(c in Class)(alldifferent([period[l] | l in Lesson where class[l] = c]));
constraint forall(a, b in Lesson where a < b)(period[a] = period[b] -> room[a] != room[b]);
