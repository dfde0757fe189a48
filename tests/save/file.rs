//! A second reader and writer of the container, made from the documented format, for forging files.

#[derive(Clone, Debug)]
pub struct Table {
    pub tag: [u8; 4],
    pub row_size: u32,
    pub count: u32,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct File {
    magic: Vec<u8>,
    pub format: u32,
    pub revision: u32,
    pub tables: Vec<Table>,
}

impl File {
    pub fn parse(bytes: &[u8]) -> Self {
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
        let (mut tables, mut at) = (Vec::new(), 32);
        while at < bytes.len() {
            let (tag, row_size, count) = (word(at).to_le_bytes(), word(at + 4), word(at + 8));
            let end = at + 12 + (row_size * count) as usize;
            tables.push(Table { tag, row_size, count, bytes: bytes[at + 12..end].to_vec() });
            at = end;
        }
        Self { magic: bytes[..8].to_vec(), format: word(16), revision: word(20), tables }
    }

    pub fn table(&mut self, tag: &[u8; 4]) -> &mut Table {
        self.tables.iter_mut().find(|table| table.tag == *tag).unwrap()
    }

    /// The one row of a table, which is added as zeros if the file left it out.
    pub fn single(&mut self, tag: &[u8; 4], row_size: u32) -> &mut Table {
        if self.tables.iter().all(|table| table.tag != *tag) {
            self.tables.push(Table { tag: *tag, row_size, count: 1, bytes: vec![0; row_size as usize] });
        }
        self.table(tag)
    }

    /// The file, with the right length and checksum.
    pub fn sealed(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for table in &self.tables {
            body.extend([table.tag, table.row_size.to_le_bytes(), table.count.to_le_bytes()].concat());
            body.extend(&table.bytes);
        }
        let length = (32 + body.len() as u64).to_le_bytes();
        let checked = [&self.format.to_le_bytes()[..], &self.revision.to_le_bytes(), &length, &body].concat();
        [&self.magic[..], &xxhash_rust::xxh3::xxh3_64(&checked).to_le_bytes(), &checked].concat()
    }
}

impl Table {
    /// Gives a table of plain bytes others.
    pub fn set(&mut self, bytes: Vec<u8>) {
        (self.count, self.bytes) = (bytes.len() as u32, bytes);
    }

    pub fn put(&mut self, at: usize, word: u32) {
        self.bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
    }

    pub fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes(self.bytes[at..at + 4].try_into().unwrap())
    }
}
