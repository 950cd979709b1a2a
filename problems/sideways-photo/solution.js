// A rotation is two reflections: transpose the matrix, and then reverse each row. Both only swap
// pairs of cells. O(n²) time; O(1) space.

function solve(photo) {
  for (let row = 0; row < photo.length; row++) {
    for (let column = row + 1; column < photo.length; column++) {
      [photo[row][column], photo[column][row]] = [photo[column][row], photo[row][column]];
    }
  }
  for (const row of photo) row.reverse();
}
