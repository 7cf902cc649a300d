import { AbstractMatrix, Matrix, QrDecomposition } from "ml-matrix";
import { blocksOf, standardizeInto, type Design } from "./design";

/**
 * The R of a QR decomposition, by rows. It holds all that least squares needs of any number of rows, and the
 * triangle of stacked triangles is that of all their rows, so no more than a block is ever decomposed at once.
 */
export type Triangle = number[][];

/** The library's QR walks down columns, and its own matrices make an array for each row. */
class ColumnMajorMatrix extends (AbstractMatrix as unknown as new () => Pick<Matrix, "subMatrix">) {
  constructor(
    readonly rows: number,
    readonly columns: number,
    private readonly cells = new Float64Array(rows * columns),
  ) {
    super();
  }

  get(row: number, column: number): number {
    return this.cells[column * this.rows + row];
  }

  set(row: number, column: number, value: number): void {
    this.cells[column * this.rows + row] = value;
  }

  column(column: number): Float64Array {
    return this.cells.subarray(column * this.rows, (column + 1) * this.rows);
  }

  clone(): ColumnMajorMatrix {
    return new ColumnMajorMatrix(this.rows, this.columns, this.cells.slice());
  }
}

/** `fill` writes the first `height` rows, and `below` goes under them. */
function decompose(below: number[][], height = 0, fill?: (matrix: ColumnMajorMatrix) => void): Triangle {
  const matrix = new ColumnMajorMatrix(height + below.length, below[0].length);
  fill?.(matrix);
  below.forEach((cells, row) => cells.forEach((value, column) => matrix.set(height + row, column, value)));
  return new QrDecomposition(matrix as unknown as Matrix).upperTriangularMatrix.to2DArray();
}

export function triangleOf(design: Design, rows: Uint32Array): Triangle {
  const variables = [...design.terms, design.target];
  let triangle = Matrix.zeros(variables.length + 1, variables.length + 1).to2DArray();
  for (const { block } of blocksOf(rows)) {
    triangle = decompose(triangle, block.length, (matrix) => {
      matrix.column(0).fill(1, 0, block.length);
      variables.forEach((variable, at) => standardizeInto(matrix.column(at + 1), variable, block));
    });
  }
  return triangle;
}

export function mergedTriangles(triangles: Triangle[]): Triangle {
  return decompose(triangles.flat());
}

export function withoutColumn(triangle: Triangle, column: number): Triangle {
  return decompose(triangle.map((cells) => cells.toSpliced(column, 1)));
}
