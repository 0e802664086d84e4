//! Inputs for a function that comes with none, made from its signature in LLVM IR.

use crate::{
    case::{Dialect, input, mix},
    machine::{Argument, Buffer, Element, Guard, Invocation, Lanes, Type},
};

/// For each vector length.
const CALLS: u64 = 8;
/// For each 128 bits of vector length.
const BUFFER_BYTES: usize = 512;

pub struct Signature {
    pub name: String,
    /// The text before the name, which ends with the result's type.
    head: String,
    parameters: Vec<String>,
}

/// The functions that a module defines for others to call.
pub fn read(ir: &str) -> impl Iterator<Item = Signature> {
    ir.lines().filter_map(|line| {
        let (head, rest) = line.trim().strip_prefix("define ")?.split_once('@')?;
        let (name, rest) = rest.split_once('(')?;
        let mut depth = 0;
        let mut parameters = vec![String::new()];
        for letter in rest.chars() {
            depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
            match letter {
                _ if depth < 0 => break,
                ',' if depth == 0 => parameters.push(String::new()),
                _ => parameters.last_mut()?.push(letter),
            }
        }
        parameters.retain(|parameter| !parameter.trim().is_empty());
        let is_private =
            head.split_whitespace().any(|word| ["internal", "private", "available_externally"].contains(&word));
        (!is_private).then(|| Signature {
            name: name.trim().trim_matches('"').to_owned(),
            head: head.trim().to_owned(),
            parameters,
        })
    })
}

fn element(word: &str) -> Option<Element> {
    match word {
        "half" => Some(Element::F16),
        "float" => Some(Element::F32),
        "double" => Some(Element::F64),
        _ => word.replacen('i', "u", 1).parse().ok(),
    }
}

/// The type that `text` starts with, if the target's ABI passes it in one register with no bits to spare.
fn leading_type(text: &str, dialect: &dyn Dialect) -> Option<Type> {
    let end = if text.starts_with('<') { text.find('>')? + 1 } else { text.find([' ', '*']).unwrap_or(text.len()) };
    if &text[..end] == "ptr" || text[end..].starts_with('*') {
        return Some(Type::Pointer(Element::U8));
    }
    let (count, lane, scalable) = match text[..end].trim_matches(['<', '>']).split_whitespace().collect::<Vec<_>>()[..]
    {
        [scalar] => return element(scalar).filter(|element| element.bits >= 32).map(Type::Scalar),
        [count, "x", lane] => (count, lane, false),
        ["vscale", "x", count, "x", lane] => (count, lane, true),
        _ => return None,
    };
    let (element, lanes) =
        (element(lane)?, Lanes { count: count.parse().ok().filter(|count| (1..=16).contains(count))?, scalable });
    let fits = if element == Element::BOOL {
        scalable
    } else {
        lanes == dialect.register(element) || lanes == Lanes::fixed(128 / element.bits)
    };
    fits.then_some(Type::Vector(element, lanes))
}

impl Signature {
    pub fn is_entry(&self, dialect: &dyn Dialect) -> bool {
        match (dialect.waves(), &self.parameters[..]) {
            (Some(waves), [buffer]) => self.head.contains(waves.kernel_convention()) && buffer.contains("addrspace"),
            (waves, parameters) => waves.is_none() && parameters.is_empty() && self.head.ends_with("i32"),
        }
    }

    /// Calls with small integers, which suit counts and indices, and roomy buffers; or why none can be made.
    pub fn calls(&self, dialect: &dyn Dialect, lengths: &[u32]) -> Result<Vec<Invocation>, String> {
        let refusal = |text: &str| format!("no inputs can be made for `{text}`; give the file a `run` entry");
        let is_special = |text: &&str| {
            text.split([' ', '(']).any(|word| word.ends_with("cc") || ["sret", "byval", "inreg"].contains(&word))
        };
        if let Some(text) = self.parameters.iter().chain([&self.head]).map(|text| text.trim()).find(is_special) {
            return Err(refusal(text));
        }
        let start =
            if self.head.ends_with('>') { self.head.rfind('<') } else { self.head.rfind(' ').map(|space| space + 1) };
        let result = match &self.head[start.unwrap_or(0)..] {
            "void" => None,
            text => Some(leading_type(text, dialect).filter(|ty| !ty.is_pointer()).ok_or_else(|| refusal(text))?),
        };
        let types =
            self.parameters.iter().map(|text| leading_type(text.trim(), dialect).ok_or_else(|| refusal(text.trim())));
        let types = types.collect::<Result<Vec<_>, _>>()?;

        let call = |vector_bits: u32, seed: u64| {
            let mut buffers = Vec::new();
            let arguments = types.iter().zip(0..).map(|(&ty, position)| {
                let element = ty.element();
                let lane = |lane: usize| match (ty, mix(mix(seed, position), lane as u64)) {
                    (Type::Scalar(_), bits) if !element.is_float() => bits % 20,
                    (_, bits) => input::random(element, bits),
                };
                let count = if ty.is_pointer() {
                    BUFFER_BYTES * vector_bits as usize / 128
                } else {
                    ty.lane_count(vector_bits)
                };
                let bytes = element.to_bytes((0..count).map(lane));
                if !ty.is_pointer() {
                    return Argument::Value { r#type: ty, bytes };
                }
                buffers.push(Buffer { element: Element::U64, bytes });
                Argument::Pointer { buffer: buffers.len() - 1, offset: 0 }
            });
            Invocation {
                arguments: arguments.collect(),
                buffers,
                result,
                vector_bits,
                garbage: 0,
                guard: Guard::After,
                globals: Vec::new(),
            }
        };
        Ok(lengths
            .iter()
            .flat_map(|&bits| (0..CALLS).map(move |seed| (bits, seed)))
            .map(|(bits, seed)| call(bits, seed))
            .collect())
    }
}
