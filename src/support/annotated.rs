//! Rewrites TOML files in which users keep comments and keys of their own.
//!
//! What we understood of a file is compared with what we now want it to say, and only the difference is applied to its
//! text. A comment whose key goes away moves to the end of the file.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use toml_edit::{DocumentMut, Item, Table, TableLike, visit_mut::VisitMut};
use toml_parser::{Source, lexer::TokenKind};

/// Serialises `value` as TOML. If it was read from the text `original`, that text's comments, layout and unknown keys
/// are kept.
pub fn text_of<T: Serialize + DeserializeOwned>(value: &T, original: Option<&str>) -> io::Result<String> {
    match original {
        Some(text) => rewritten(text, &toml::from_str(text).map_err(io::Error::other)?, value),
        None => toml::to_string(value).map_err(io::Error::other),
    }
}

/// Edits `text`, which deserialises to `before`, so that it deserialises to `after`.
fn rewritten<T: Serialize>(text: &str, before: &T, after: &T) -> io::Result<String> {
    let mut document = parse(text)?;
    change_table(document.as_table_mut(), document_of(before)?.as_table(), document_of(after)?.as_table());
    Ok(with_comments(document.to_string(), comments(text)))
}

/// Adds to `text` the comments and the unknown keys of `other`, another copy of the file that deserialises to `known`.
/// A key that has another value in `text`, or no table to go in, is added as a comment.
pub fn with_notes_of(text: &str, other: &str, known: &impl Serialize) -> io::Result<String> {
    let mut document = parse(text)?;
    let mut notes = comments(other);
    adopt(Some(document.as_table_mut()), parse(other)?.as_table(), document_of(known)?.as_table(), &mut notes);
    Ok(with_comments(document.to_string(), notes))
}

fn parse(text: &str) -> io::Result<DocumentMut> {
    text.parse().map_err(io::Error::other)
}

fn document_of(value: &impl Serialize) -> io::Result<DocumentMut> {
    parse(&toml::to_string(value).map_err(io::Error::other)?)
}

fn comments(text: &str) -> Vec<String> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| text[token.span().start()..token.span().end()].to_owned()).collect()
}

/// Appends to `text` each comment of `wanted` that it lacks.
fn with_comments(mut text: String, wanted: Vec<String>) -> String {
    let mut present = comments(&text);
    for comment in wanted {
        if !present.contains(&comment) {
            text = format!("{}\n{comment}\n", text.trim_end());
            present.push(comment);
        }
    }
    text
}

/// Clears the position that each table remembers from its own document, since it means nothing in another.
struct ForgetPlaces;

impl VisitMut for ForgetPlaces {
    fn visit_table_mut(&mut self, table: &mut Table) {
        table.set_position(None);
        toml_edit::visit_mut::visit_table_mut(self, table);
    }
}

fn copy_of(item: &Item) -> Item {
    let mut copy = item.clone();
    ForgetPlaces.visit_item_mut(&mut copy);
    copy
}

/// Applies the difference between `before` and `after` to `table`. Keys that neither has are left alone.
fn change_table(table: &mut dyn TableLike, before: &Table, after: &Table) {
    let was_sorted = table.iter().map(|(key, _)| key).is_sorted();
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        table.remove(key);
    }
    for (key, wanted) in after {
        let known = before.get(key);
        match table.get_mut(key) {
            Some(item) => change_item(item, known, wanted),
            // The file leaves the key out to get its default, and the value has not changed.
            None if known.is_some_and(|known| is_same_value(known, wanted)) => {}
            None => _ = table.insert(key, copy_of(wanted)),
        }
    }
    if was_sorted && after.iter().map(|(key, _)| key).is_sorted() {
        table.sort_values();
    }
}

fn is_same_value(one: &Item, other: &Item) -> bool {
    one.is_value() && other.is_value() && one.to_string().trim() == other.to_string().trim()
}

fn change_item(item: &mut Item, before: Option<&Item>, after: &Item) {
    let empty = Table::new();
    if before.is_some_and(|before| is_same_value(before, after)) {
        return;
    }
    if let (Some(table), Some(after)) = (item.as_table_like_mut(), after.as_table()) {
        change_table(table, before.and_then(Item::as_table).unwrap_or(&empty), after);
    } else if let (Item::ArrayOfTables(tables), Item::ArrayOfTables(after)) = (&mut *item, copy_of(after)) {
        while tables.len() > after.len() {
            tables.remove(after.len());
        }
        for (position, wanted) in after.into_iter().enumerate() {
            let known = before.and_then(|before| before.get(position)?.as_table());
            match tables.get_mut(position) {
                Some(table) => change_table(table, known.unwrap_or(&empty), &wanted),
                None => tables.push(wanted),
            }
        }
    } else if let (Item::Value(value), Ok(mut wanted)) = (&mut *item, after.clone().into_value()) {
        *wanted.decor_mut() = value.decor().clone();
        *value = wanted;
    } else {
        *item = copy_of(after);
    }
}

/// Copies the keys of `other` that are not in `known` to `table`. Those that cannot go there are added to `notes`.
fn adopt(mut table: Option<&mut dyn TableLike>, other: &dyn TableLike, known: &Table, notes: &mut Vec<String>) {
    let as_one_line = |item: &Item| {
        let value = item.clone().into_value().map(|value| value.decorated("", "").to_string());
        value.unwrap_or_default().replace('\n', " ")
    };
    for (key, item) in other.iter() {
        match (known.get(key), &mut table) {
            (Some(Item::Table(known)), table) => {
                let inner = table.as_mut().and_then(|table| table.get_mut(key)?.as_table_like_mut());
                if let Some(other) = item.as_table_like() {
                    adopt(inner, other, known, notes);
                }
            }
            (Some(Item::ArrayOfTables(known)), _) => {
                for (other, known) in item.as_array_of_tables().into_iter().flatten().zip(known) {
                    adopt(None, other, known, notes);
                }
            }
            (Some(_), _) => {}
            (None, Some(table)) if !table.contains_key(key) => _ = table.insert(key, copy_of(item)),
            (None, Some(table)) if table.get(key).map(as_one_line) == Some(as_one_line(item)) => {}
            (None, _) => notes.push(format!("# In another copy: {key:?} = {}", as_one_line(item))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(text: &str) -> toml::Table {
        text.parse().unwrap()
    }

    #[test]
    fn only_what_has_changed_is_touched() {
        let text = "# Head\nhits = 1 # so far\nname = 'x'\nmine = 2\n\n[inner] # note\nmine = 3\nsize = 4\n";
        let before = table("hits = 1\nname = 'x'\n[inner]\nsize = 4");
        let after = table("hits = 9\nname = 'x'\n[inner]\nsize = 5");
        let expected = text.replace("hits = 1", "hits = 9").replace("size = 4", "size = 5");
        assert_eq!(rewritten(text, &before, &after).unwrap(), expected);
    }

    #[test]
    fn a_comment_outlives_its_key() {
        let text = "kept = '# no comment'\n# Why\ngone = [\n  1, # one\n]\n";
        let changed = rewritten(text, &table(text), &table("kept = '# no comment'")).unwrap();
        assert_eq!(changed, "kept = '# no comment'\n# Why\n# one\n");
    }

    #[test]
    fn every_spelling_of_a_table_is_changed_in_place() {
        let before = table("[a]\nx = 1\n[[list]]\ny = 1\n[[list]]\ny = 2");
        let after = table("[a]\nx = 2\n[a.new]\nz = 1\n[[list]]\ny = 3");
        let expected = table("[a]\nx = 2\nmine = 0\n[a.new]\nz = 1\n[[list]]\ny = 3\nmine = 0");
        for start in ["a = { x = 1, mine = 0 }", "a.x = 1\na.mine = 0", "[a]\nx = 1\nmine = 0"] {
            let text = format!("{start}\n[[list]]\ny = 1\nmine = 0\n[[list]]\ny = 2\n");
            assert_eq!(table(&rewritten(&text, &before, &after).unwrap()), expected, "{start}");
        }
    }

    #[test]
    fn the_notes_of_two_copies_are_joined() {
        let other = "# Seen\nhits = 2\nowner = 'b'\nticket = 7\n";
        let joined = with_notes_of("hits = 1\nowner = 'a'\n", other, &table("hits = 2")).unwrap();
        assert_eq!(joined, "hits = 1\nowner = 'a'\nticket = 7\n# Seen\n# In another copy: \"owner\" = 'b'\n");
    }
}
