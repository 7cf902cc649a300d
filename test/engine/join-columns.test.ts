import { describe, expect, test } from "vitest";
import { Evaluator } from "../../src/engine/evaluator";
import { openInput } from "../../src/engine/columns/opened";
import { Pool } from "../../src/threads/pool";
import { joined, joinedInput, maes } from "../support/joined";

const TRUTH =
  "Id;SalePrice;Area;Zone;w\n3;30,5;1,5;north;3\n1;10,5;2,5;south;1\n2;20,5;3,5;north;0\n4;40,5;4,5;east;1\n";
const SUBMISSION = "Id,SalePrice\n1,11.5\n2,22.5\n3,34.5\n";

test.each(["SalePrice_baseline", "SalePrice_pred", "SalePrice_v2", "baseline"])(
  "SalePrice and %s are both models, whatever the truth file calls its column",
  async (name) => {
    const a = `Id,SalePrice,${name}\n1,11.5,13.5\n2,21.5,23.5\n3,31.5,33.5\n`;
    for (const truth of [TRUTH, TRUTH.replace("SalePrice", "actual")].slice(0, name === "baseline" ? 1 : 2))
      expect(maes(await joined({ a, truth }))).toEqual({ SalePrice: 1, [name]: 3 });
  },
);

test("two submissions may each have a baseline", async () => {
  const text = (error) => `Id,SalePrice,SalePrice_baseline\n1,${10.5 + error},15.5\n2,${20.5 + error},25.5\n`;
  expect(Object.values(maes(await joined({ a: text(1), b: text(2), truth: TRUTH })))).toEqual([1, 5, 2, 5]);
});

test("a copy of the actual values is no model", async () => {
  const a = "Id,SalePrice,SalePrice_pred\n1,10.5,13.5\n2,20.5,23.5\n3,30.5,33.5\n";
  expect(maes(await joined({ a, truth: TRUTH }))).toEqual({ SalePrice_pred: 3 });
});

const FILES = {
  a: "id,predicted\n1,11\n2,21\n3,31\n",
  b: "id,actual,predicted\n3,30,32\n1,10,12\n2,,22\n",
  c: "id,actual,predicted\n2,20,26\n3,30,33\n1,10,13\n",
};
const inOrder = (order, files = FILES) => Object.fromEntries(Array.from<string>(order, (name) => [name, files[name]]));

test.each(["abc", "acb", "bac", "bca", "cab", "cba"])("files in the order %s give the same metrics", async (order) => {
  expect(maes(await joined(inOrder(order)))).toEqual({ a: 1, b: 2, c: 4 });
  expect(maes(await joined(inOrder(order.replace("b", ""))))).toEqual({ a: 1, c: 4 });
  await expect(joined(inOrder(order, { ...FILES, b: FILES.b.replace("30", "60") }))).rejects.toThrow(/same cases/);
});

test("a truth file's other columns filter and weigh, each with its own decimal mark", async () => {
  const files = { a: SUBMISSION, truth: TRUTH };
  const where = (condition) => joined(files, { filter: [condition] });
  expect(maes(await where({ column: "Zone", level: "north" }))).toEqual({ SalePrice: 3 });
  expect(maes(await where({ column: "Area", above: 2 }))).toEqual({ SalePrice: 1.5 });
  expect(maes(await joined(files, { weight: "w" }))).toEqual({ SalePrice: 3.25 });
  await expect(joined(files, { predicted: ["Area"] })).rejects.toThrow(/column of the truth file/);
});

test("flagged rows show the truth file's cells, and a shared column once", async () => {
  const evaluator = new Evaluator(joinedInput({ a: SUBMISSION, truth: TRUTH }));
  await evaluator.evaluate({});
  const { otherColumns, rows } = await evaluator.query({ kind: "flags", model: 0, threshold: 0, limit: 9 });
  expect(otherColumns).toEqual(["Id", "Area", "Zone", "w"]);
  expect(rows.find(({ row }) => row === 3).cells).toEqual(["3", "1,5", "north", "3"]);
});

test("a sample of a truth file's column follows the first file's rows", async () => {
  const { store, columns } = await openInput(joinedInput({ a: `${SUBMISSION}9,1\n`, truth: TRUTH }), {}, new Pool());
  const profile = columns.find(({ name }) => name === "Area");
  const [{ values }] = await store.sampleRows(
    [{ profile, format: { kind: "number", decimal: "," } }],
    Uint32Array.of(2, 3, 0),
  );
  expect([...values]).toEqual([1.5, NaN, 2.5]);
});

test("other files with actual values give their cases, under the joined table's names", async () => {
  const casesIn = async (files) =>
    (await openInput(joinedInput(files), {}, new Pool())).otherCases.map(
      ({ name, rows, columns, actuals, ownModels }) => [
        name,
        [...rows],
        columns.map((column) => column.name).join(),
        [...actuals].map(([target, { index }]) => `${target} ${index}`),
        ownModels,
      ],
    );
  expect(await casesIn({ a: SUBMISSION, truth: TRUTH })).toEqual([
    ["truth.csv", [1, 2, 0], "Id,SalePrice (truth),Area,Zone,w", ["SalePrice (truth) 1"], []],
  ]);
  expect(await casesIn({ c: FILES.c, a: FILES.a, d: "ID,y,pred\n1,10,9\n3,30,29\n4,40,39\n" })).toEqual([
    ["d", [-1, 1, 0], "id,actual,d", ["actual 1"], ["d"]],
  ]);
});

test("a truth file's column never splits the rows into models", async () => {
  const a = "id,predicted\n1,11\n2,21\n3,31\n4,41\n";
  const truth = "id,y,method\n1,10,ridge\n2,20,knn\n3,30,ridge\n4,40,knn\n";
  expect(maes(await joined({ a, truth }))).toEqual({ predicted: 1 });
});

describe("cases that a file of predictions lacks count against scored", () => {
  const truth = "id,y,zone,split\n1,10,a,test\n2,20,a,test\n3,30,b,test\n4,40,b,test\n5,50,b,train\n6,,b,test\n";
  const unsplit = truth.replace(/,(split|test|train)$/gm, "");
  const a = "id,predicted\n1,11\n2,21\n3,31\n";
  const scoredOf = ({ models }) => models.map(({ metrics }) => metrics.scored.value);

  test.each([
    ["of all the truth file's rows with a value", { a, truth: unsplit }, {}, [3 / 5]],
    ["of its held-out rows", { a, truth }, {}, [3 / 4]],
    ["of its rows under the filter", { a, truth: unsplit }, { where: ["zone=a"] }, [1]],
    ["when only training rows were predicted", { a: "id,predicted\n5,51\n", truth }, {}, [0]],
    [
      "for each model of a long table",
      { a: "id,model,predicted\n1,ridge,11\n2,ridge,21\n1,knn,12\n2,knn,22\n3,knn,32\n", truth: unsplit },
      {},
      [2 / 5, 3 / 5],
    ],
    [
      "of a fuller file that it is compared with",
      { a: "id,y,predicted\n1,10,11\n2,20,21\n", b: "id,y,predicted\n1,10,12\n2,20,22\n3,30,32\n4,40,42\n" },
      {},
      [2 / 4, 1],
    ],
  ])("%s", async (_, files, options, scored) => {
    expect(scoredOf(await joined(files, options))).toEqual(scored);
  });
});
