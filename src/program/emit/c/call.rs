//! The caller, the forwarder and the callee of a call in C.

use std::fmt::Write;

use itertools::Itertools;

use super::Types;
use crate::{
    machine::{Element, Type},
    program::{
        Dialect, Language,
        call::{Call, CallValue, Record, StackObject, ValueRole, ValueShape},
        emit::{
            Linkage,
            call::{SHARED, Sides, called_by_caller, value_name},
        },
    },
};

/// The type as which a narrow integer is stored where it arrives.
const WIDENED: &str = "int64_t";

/// The head of a source with calls. It lets their functions read and write the record as any type.
pub const ALIASING: &str = "#ifdef __clang__
#define MAY_ALIAS __attribute__((may_alias))
#else // gcc takes that attribute on neither scalable types nor a struct's typedef.
#pragma GCC optimize(\"no-strict-aliasing\")
#define MAY_ALIAS
#endif

";

/// How the source names one value of the call.
struct Variable {
    name: String,
    /// The name of its type or, for a stack object, of the type of an element.
    ty: String,
}

/// A live value or an element of a stack object, which its function writes to the record at the end.
struct Kept {
    /// The position of the value, and the offset of this part within it.
    position: usize,
    offset: usize,
    expression: String,
}

struct CCallWriter<'a> {
    out: &'a mut String,
    dialect: &'a dyn Dialect,
    call: &'a Call,
    record: Record<'a>,
    name: &'a str,
    /// The types that have been given a name.
    typedefs: Vec<(&'a ValueShape, String)>,
    values: Vec<Variable>,
    /// The types as which the record is read or written, each with the name of its twin that may alias.
    aliases: Vec<(String, String)>,
}

/// Writes `sides` of a call. The caller is called `name`, and all other names start with that.
pub fn call(out: &mut String, dialect: &dyn Dialect, name: &str, call: &Call, sides: Sides, linkage: Linkage) {
    let (typedefs, values, aliases) = Default::default();
    let mut writer = CCallWriter { out, dialect, call, record: Record::of(call), name, typedefs, values, aliases };
    for (position, value) in call.values.iter().enumerate() {
        let shape = if matches!(value.role, ValueRole::Object(_)) { &value.shape.children()[0] } else { &value.shape };
        let ty = writer.type_name(shape);
        writer.declare_alias(&ty);
        if value.is_widened() {
            writer.declare_alias(WIDENED);
        }
        writer.values.push(Variable { name: value_name(call, position), ty });
    }
    let opaque = linkage.c_attributes();
    let named = call.arguments().filter(|(_, value)| value.role == ValueRole::Argument).collect_vec();
    let head = writer.head("callee", &named, call.variadic);
    if sides.has_callee() {
        _ = writeln!(writer.out, "{opaque}{head} {{");
        writer.callee(named.last().map_or(0, |(position, _)| *position));
    } else {
        _ = writeln!(writer.out, "{head};");
    }
    if sides.has_caller() {
        writer.forwarder();
        _ = writeln!(writer.out, "\n{opaque}void {name}(uint8_t *p) {{\n  {SHARED} = p;");
        writer.caller();
    } else if linkage == Linkage::Opaque {
        _ = writeln!(writer.out, "\nvoid {name}(uint8_t *p);");
    }
}

impl<'a> CCallWriter<'a> {
    /// The name of a type. Any typedefs that it needs are written first.
    fn type_name(&mut self, shape: &'a ValueShape) -> String {
        if let Some((_, name)) = self.typedefs.iter().find(|(other, _)| *other == shape) {
            return name.clone();
        }
        let types = Types { dialect: self.dialect, header: false };
        let special = || {
            self.call.model.type_name(shape, Language::C).expect("the target has the types that are generated for it")
        };
        let sign = |signed| if signed { "" } else { "unsigned " };
        let (before, after) = match *shape {
            ValueShape::Integer { bits: 128, signed } => return format!("{}__int128", sign(signed)),
            ValueShape::Integer { bits, signed: true } => return types.element(Element::signed(bits)),
            ValueShape::Integer { bits, .. } => return types.element(Element::unsigned(bits)),
            ValueShape::BitInt { bits, signed } => return format!("{}_BitInt({bits})", sign(signed)),
            ValueShape::Float(element) => return types.element(element),
            ValueShape::Vector(element, lanes) if lanes.scalable => return types.name(Type::Vector(element, lanes)),
            ValueShape::Counter | ValueShape::Tuple(..) => return special(),
            ValueShape::Pinned(..) => (special(), String::new()),
            ValueShape::Vector(element, _) => {
                (types.element(element), format!(" __attribute__((vector_size({})))", shape.extent().count))
            }
            ValueShape::Array(ref element, count) => (self.type_name(element), format!("[{count}]")),
            ValueShape::Struct { ref members, packed, alignment } => {
                let members =
                    members.iter().enumerate().map(|(index, it)| format!("{} m{index};", self.type_name(it))).join(" ");
                let packed = if packed { " __attribute__((packed))" } else { "" };
                let aligned =
                    if alignment > 1 { format!(" __attribute__((aligned({alignment})))") } else { String::new() };
                (format!("struct{packed}{aligned} {{ {members} }}"), String::new())
            }
        };
        let name = format!("{}_t{}", self.name, self.typedefs.len());
        _ = writeln!(self.out, "typedef {before} {name}{after};");
        self.typedefs.push((shape, name.clone()));
        name
    }

    /// Writes a typedef of `ty` that may alias any other type, unless there is one.
    fn declare_alias(&mut self, ty: &str) {
        if self.aliases.iter().all(|(plain, _)| plain != ty) {
            let alias = format!("{}_a{}", self.name, self.aliases.len());
            _ = writeln!(self.out, "typedef {ty} MAY_ALIAS {alias};");
            self.aliases.push((ty.to_owned(), alias));
        }
    }

    /// The record's bytes from `offset` on, as an object of the type `ty`.
    fn slot(&self, ty: &str, offset: usize) -> String {
        let (_, alias) = self.aliases.iter().find(|(plain, _)| plain == ty).expect("each value's type has an alias");
        format!("*({alias} *)(p + {offset})")
    }

    /// The prototype of the callee or the forwarder, whichever `suffix` names.
    fn head(&self, suffix: &str, parameters: &[(usize, &CallValue)], variadic: bool) -> String {
        let convention =
            self.call.convention.and_then(|it| it.c).map(|it| format!("__attribute__(({it})) ")).unwrap_or_default();
        let result = self.call.result().map_or("void", |(position, _)| &self.values[position].ty);
        let parameters = parameters
            .iter()
            .map(|&(position, _)| format!("{} {}", self.values[position].ty, self.values[position].name));
        let parameters = parameters.chain(variadic.then(|| "...".to_owned())).join(", ");
        format!(
            "{convention}{result} {}_{suffix}({})",
            self.name,
            if parameters.is_empty() { "void" } else { &parameters }
        )
    }

    /// The expression that reads the value at `position`, or its element at `offset`, from the record.
    fn sent(&self, position: usize, offset: usize) -> String {
        self.slot(&self.values[position].ty, self.record.sent(position) + offset)
    }

    /// Writes `expression` to the record, as what has arrived of the value at `position` from `offset` on.
    fn store(&mut self, position: usize, offset: usize, expression: &str) {
        let ty = if self.call.values[position].is_widened() { WIDENED } else { &self.values[position].ty };
        let slot = self.slot(ty, self.record.seen(position) + offset);
        _ = writeln!(self.out, "  {slot} = {expression};");
    }

    /// Declares and fills one side's stack objects, and returns the elements that are used.
    fn objects(&mut self, in_callee: bool) -> Vec<Kept> {
        let mut elements = Vec::new();
        for (position, value, object) in self.call.stack_objects(in_callee) {
            let leaves = self.record.sizes.leaves(&value.shape);
            let Variable { name, ty } = &self.values[position];
            let is_array = !leaves[0].shape.is_sizeless();
            // The first byte of the record is zero, but the compiler cannot know that.
            let unknown = if object.dynamic { " + p[0]" } else { "" };
            let length =
                if is_array { format!("[{}{unknown}]", leaves.len() * object.stride()) } else { String::new() };
            let aligned = if object.over_aligned {
                format!(" __attribute__((aligned({})))", StackObject::ALIGNMENT)
            } else {
                String::new()
            };
            _ = writeln!(self.out, "  volatile {ty} {name}{length}{aligned};");
            for (index, leaf) in leaves.iter().enumerate() {
                let element = if is_array { format!("{name}[{}]", index * object.stride()) } else { name.clone() };
                let sent = self.sent(position, leaf.offset);
                _ = writeln!(self.out, "  {element} = {sent};");
                elements.push(Kept { position, offset: leaf.offset, expression: element });
            }
        }
        elements
    }

    /// Writes the callee's body. `last_named` is the position of the last parameter before any ellipsis.
    fn callee(&mut self, last_named: usize) {
        let call = self.call;
        _ = writeln!(self.out, "  uint8_t *p = {SHARED};");
        let elements = self.objects(true);
        if !call.written.is_empty() {
            let (names, instructions) = call.written_registers();
            let names = names.join("\", \"");
            let code = instructions.join("\\n");
            _ = writeln!(self.out, "  __asm__ volatile(\"{code}\" ::: \"{names}\", \"memory\");");
        }
        if call.variadic {
            _ = writeln!(
                self.out,
                "  __builtin_va_list rest;\n  __builtin_va_start(rest, {});",
                self.values[last_named].name
            );
        }
        for (position, value) in call.arguments() {
            let Variable { name, ty } = &self.values[position];
            let expression =
                if value.role == ValueRole::Unnamed { format!("__builtin_va_arg(rest, {ty})") } else { name.clone() };
            self.store(position, 0, &expression);
        }
        if call.variadic {
            self.out.push_str("  __builtin_va_end(rest);\n");
        }
        self.store_kept(&elements);
        if let Some((position, _)) = call.result() {
            let result = self.sent(position, 0);
            _ = writeln!(self.out, "  return {result};");
        }
        self.out.push_str("}\n");
    }

    fn store_kept(&mut self, kept: &[Kept]) {
        for Kept { position, offset, expression } in kept {
            self.store(*position, *offset, expression);
        }
    }

    fn forwarder(&mut self) {
        if self.call.forwarder.is_none() {
            return;
        }
        let argument = |(position, value): (usize, &CallValue)| {
            if value.forwarded { self.values[position].name.clone() } else { self.sent(position, 0) }
        };
        let opaque = Linkage::Opaque.c_attributes();
        let head = self.head("forwarder", &self.call.forwarded(), false);
        let arguments = self.call.arguments().map(argument).join(", ");
        let verb = if self.call.result().is_some() { "return " } else { "" };
        _ = writeln!(
            self.out,
            "\n{opaque}{head} {{\n  uint8_t *p = {SHARED};\n  {verb}{}_callee({arguments});\n}}",
            self.name
        );
    }

    fn caller(&mut self) {
        let call = self.call;
        let mut kept = self.objects(false);
        for position in call.values.iter().positions(|value| value.role == ValueRole::Live) {
            let sent = self.sent(position, 0);
            let Variable { name, ty } = &self.values[position];
            _ = writeln!(self.out, "  {ty} {name} = {sent};");
            kept.push(Kept { position, offset: 0, expression: name.clone() });
        }
        let arguments = call.passed_by_caller().iter().map(|&(position, _)| self.sent(position, 0)).join(", ");
        let expression = format!("{}_{}({arguments})", self.name, called_by_caller(call));
        match call.result() {
            Some((position, _)) => self.store(position, 0, &expression),
            None => _ = writeln!(self.out, "  {expression};"),
        }
        self.store_kept(&kept);
        self.out.push_str("}\n");
    }
}
