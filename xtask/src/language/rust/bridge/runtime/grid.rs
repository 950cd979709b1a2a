// A grid is a list of rows. Appended to wire.rs, with `Grid` imported.

impl<T: Encode> Encode for Grid<T> {
    fn encode(&self, out: &mut Writer) {
        out.word(self.rows() as i64);
        for row in 0..self.rows() {
            out.word(self.columns() as i64);
            for column in 0..self.columns() {
                self[(row, column)].encode(out);
            }
        }
    }
}

impl<T: Decode> Decode for Grid<T> {
    fn decode(from: &mut Reader) -> Self {
        let (rows, mut columns, mut values) = (from.word() as usize, 0, Vec::new());
        for _ in 0..rows {
            columns = from.word() as usize;
            values.reserve_exact(rows * columns - values.len());
            values.extend((0..columns).map(|_| T::decode(from)));
        }
        Self::new(rows, columns, values)
    }
}
