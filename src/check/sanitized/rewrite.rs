//! Turns a module into its sanitized build. No block is split and no value is renamed, so phis and numbering stay as
//! they are.

use std::{cell::OnceCell, fmt::Write, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{LANE_BYTES, PORT_BYTES, PORTS, Port, Treatment, local_word};
use crate::{
    check::sanitized::relaxed_floats::ModuleRelaxations,
    machine::Element,
    program::ir::{
        IrFunction, IrInstruction, IrModule, LOCAL, NumericType, assembly_name, bracketed,
        debug::{attached, source_lines},
        edits::without_unchecked_promises,
        has_word, is_of_sanitizer, split_list, split_type, typed_value,
    },
    target::Target,
    toolchain::FloatRelaxation,
};

/// The unused bytes on each side of a local whose address is passed on.
const PADDING: u64 = 64;

/// An `undef` or `poison` operand, with its type.
static UNDEFINED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([ (])(<(?:vscale x )?\d+ x \w+>|i\d+|half|float|double) (?:noundef )?(?:undef|poison)\b")
        .expect("the pattern is valid")
});
/// A scalable constant with the same value in each lane, as LLVM spells it up to 19. No lane of it is undefined.
static SPLAT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(insertelement \(<[^>]*>) (?:undef|poison)(, [^()]* 0\), <[^>]*>) (?:undef|poison)(, <[^>]*> zeroinit)",
    )
    .expect("the pattern is valid")
});
static UNDEFINED_LANE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"i32 (?:undef|poison)\b").expect("the pattern is valid"));
static ALIGNMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r", align (\d+)").expect("the pattern is valid"));

/// Rewrites the functions of one module, one after another.
pub(super) struct Rewriter<'a> {
    target: &'static dyn Target,
    module: &'a IrModule,
    /// The sanitizer has added its checks, which cover scalars.
    pub has_sanitizer_checks: bool,
    relaxations: &'a ModuleRelaxations<'a>,
    /// A description of each place at which noise comes in.
    sites: Vec<String>,
    source_lines: OnceCell<FxHashMap<&'a str, usize>>,
    /// The name of the function that is being rewritten. The fields below are for that function too.
    name: String,
    lines: Vec<String>,
    temporaries: usize,
    /// The function has an undefined value that no noise stands in for.
    is_doubtful: bool,
}

/// Gives the IR of the sanitized build, and a description of each place at which noise comes in.
pub fn rewrite(
    module: &IrModule,
    relaxations: &ModuleRelaxations,
    target: &'static dyn Target,
    has_sanitizer_checks: bool,
) -> (String, Vec<String>) {
    let execution = target.execution();
    let space = execution.global_address_space();
    let copies = execution.most_copies() as u64;
    let mut text = String::new();
    for line in &module.lines {
        // With no version, LLVM drops all debug information.
        _ = writeln!(text, "{}", line.replace("\"Debug Info Version\"", "\"no debug information\""));
    }
    _ = writeln!(
        text,
        "@{PORTS} = weak hidden addrspace({space}) global [{} x i8] zeroinitializer, align 1024",
        copies * LANE_BYTES
    );
    if let Some(intrinsic) = target.execution().lane_intrinsic().filter(|intrinsic| !module.declares(intrinsic)) {
        _ = writeln!(text, "declare i32 @{intrinsic}()");
    }
    let mut rewriter = Rewriter {
        target,
        module,
        has_sanitizer_checks,
        relaxations,
        sites: Vec::new(),
        source_lines: OnceCell::new(),
        name: String::new(),
        lines: Vec::new(),
        temporaries: 0,
        is_doubtful: false,
    };
    for function in &module.functions {
        _ = write!(text, "{}", rewriter.function(function));
    }
    (text, rewriter.sites)
}

impl Rewriter<'_> {
    fn function(&mut self, function: &IrFunction) -> IrFunction {
        let is_kept = |line: &str| !["#dbg_", "@llvm.dbg.", "@llvm.lifetime."].iter().any(|mark| line.contains(mark));
        let kept_lines =
            function.body.iter().zip(self.relaxations.of_lines(function)).filter(|(line, _)| is_kept(line));
        let (body, relaxations): (Vec<_>, Vec<_>) =
            kept_lines.map(|(line, relaxation)| (without_unchecked_promises(line), relaxation)).unzip();
        let escaping = escaping(&body);
        let has_frame = body.iter().map(|line| IrInstruction::read(line)).any(|instruction| {
            local(&instruction).is_some() && instruction.name.is_some_and(|name| escaping.contains(name))
        });
        let (label, rest) = body.split_at(usize::from(body.first().is_some_and(|line| line.ends_with(':'))));

        self.name = assembly_name(&function.symbol);
        self.is_doubtful = false;
        for (line, &relaxation) in rest.iter().zip(&relaxations[label.len()..]) {
            let instruction = IrInstruction::read(line);
            match (local(&instruction), instruction.opcode) {
                (Some((name, ty, alignment)), _) => self.local(name, ty, alignment, escaping.contains(name)),
                (None, "ret") if has_frame => {
                    self.store(Port::Leave, "i8", "0");
                    self.instruction(line, relaxation)
                }
                _ => self.instruction(line, relaxation),
            }
        }
        let rest = std::mem::take(&mut self.lines);
        self.lines.extend_from_slice(label);
        if let Some(intrinsic) = self.target.execution().lane_intrinsic() {
            let lane = self.value(format!("call i32 @{intrinsic}()"));
            self.lines.push(format!("%lanefuzz.lane = mul i32 {lane}, {LANE_BYTES}"));
        }
        if has_frame {
            self.store(Port::Enter, "i8", "0");
        }
        self.restricted_pointers(function);
        if self.is_doubtful {
            self.store(Port::Doubtful, "i8", "1");
        }
        self.lines.extend(rest);
        IrFunction {
            // An inline function of C has no other body where no optimiser runs.
            head: function.head.replace("available_externally", "internal"),
            symbol: function.symbol.clone(),
            parameters: function.parameters.clone(),
            tail: function.tail.clone(),
            body: std::mem::take(&mut self.lines),
        }
    }

    /// Stores each `restrict` parameter to a port, and after it the function's other pointers and the globals it uses.
    fn restricted_pointers(&mut self, function: &IrFunction) {
        let pointers =
            function.parameters.iter().filter(|text| text.starts_with("ptr ") && !text.contains("addrspace"));
        let named =
            pointers.filter_map(|text| Some((text.rsplit(' ').next().filter(|name| name.starts_with('%'))?, text)));
        let named = named.collect_vec();
        let is_restricted = |text: &str| has_word(text, &["noalias"]) && !has_word(text, &["sret"]);
        for (restricted, _) in named.iter().filter(|(_, text)| is_restricted(text)) {
            self.store(Port::Restricted, "ptr", restricted);
            let others = named.iter().map(|(name, _)| (*name).to_owned()).filter(|name| name != restricted);
            let variables = function.symbols().filter(|symbol| self.module.is_plain_variable(symbol)).unique();
            for other in others.chain(variables.map(|symbol| format!("@{symbol}"))).collect_vec() {
                self.store(Port::Unrestricted, "ptr", &other);
            }
        }
    }

    /// The number of a new site. `line` is the instruction there.
    fn site(&mut self, what: &str, line: &str) -> usize {
        let lines = || self.source_lines.get_or_init(|| source_lines(self.module));
        let number = attached(line).and_then(|node| lines().get(node)).filter(|&&number| number > 0);
        let place = number.map(|number| format!(", line {number}")).unwrap_or_default();
        self.sites.push(format!("{what} in `{}`{place}", self.name));
        self.sites.len() - 1
    }

    /// A value of noise, for `what` of the instruction in `line`.
    fn noise(&mut self, ty: &str, what: &str, line: &str) -> String {
        let instruction = IrInstruction::read(line);
        let operation = instruction.call().map_or(instruction.opcode, |call| call.symbol);
        let site = self.site(&format!("{what} of `{operation}`"), line);
        self.store(Port::Site, "i32", &site.to_string());
        let load = self.load(Port::Noise, ty);
        self.value(load)
    }

    /// Adds an instruction, and gives the name of its result.
    pub fn value(&mut self, text: String) -> String {
        self.temporaries += 1;
        self.lines.push(format!("%lanefuzz.{} = {text}", self.temporaries));
        format!("%lanefuzz.{}", self.temporaries)
    }

    pub fn line(&mut self, text: String) {
        self.lines.push(text);
    }

    /// The typed address of a byte of the ports, as an operand.
    fn address(&mut self, offset: u64) -> String {
        let execution = self.target.execution();
        if execution.lane_intrinsic().is_none() {
            return format!("ptr getelementptr (i8, ptr @{PORTS}, i32 {offset})");
        }
        let pointer = execution.global_pointer_type();
        let offset = self.value(format!("add i32 %lanefuzz.lane, {offset}"));
        format!("{pointer} {}", self.value(format!("getelementptr i8, {pointer} @{PORTS}, i32 {offset}")))
    }

    pub fn store(&mut self, port: Port, ty: &str, value: &str) {
        let address = self.address(port.offset());
        self.lines.push(format!("store volatile {ty} {value}, {address}"));
    }

    pub fn load(&mut self, port: Port, ty: &str) -> String {
        format!("load volatile {ty}, {}", self.address(port.offset()))
    }

    /// Reports to `port` if `condition` holds in any lane. The condition has as many lanes as `like`.
    pub fn forbid(&mut self, port: Port, like: NumericType, condition: String) {
        let lane = if like.has_whole_lanes() { format!("i{}", like.element.bits) } else { "i8".to_owned() };
        let (condition, ty) = (self.value(condition), like.with_lane(&lane));
        let bytes = self.value(format!("zext {} {condition} to {ty}", like.with_lane("i1")));
        self.store(port, &ty, &bytes);
    }

    /// Adds a local that starts as noise. If its address escapes, it has unused bytes on each side.
    fn local(&mut self, name: &str, ty: &str, alignment: u64, escapes: bool) {
        let definition = self.module.resolved_type(ty);
        let is_scalable = definition.contains("vscale") || definition.contains("target(");
        let padding = if escapes && !is_scalable { PADDING.max(alignment) } else { 0 };
        let alignment = if alignment > 0 { format!(", align {alignment}") } else { String::new() };
        if padding == 0 {
            self.lines.push(format!("{name} = alloca {ty}{alignment}"));
        } else {
            let padded = format!("{{ [{padding} x i8], {ty}, [{padding} x i8] }}");
            let whole = self.value(format!("alloca {padded}{alignment}"));
            self.lines.push(format!("{name} = getelementptr {padded}, ptr {whole}, i32 0, i32 1"));
        }
        // No address can be computed from a struct of scalable vectors, which are all of one type.
        let members =
            definition.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).filter(|_| is_scalable);
        let members = members.map_or(vec![ty], split_list);
        let end = self.value(format!("getelementptr {}, ptr null, i32 {}", members[0], members.len()));
        let size = self.value(format!("ptrtoint ptr {end} to i32"));
        let word = local_word(self.site(&format!("the uninitialised local `{}`", &name[1..]), ""), padding);
        for (offset, value) in [format!("ptr {name}"), format!("i32 {size}"), format!("i32 {word}")].iter().enumerate()
        {
            let address = self.address(Port::Local.offset() + 8 * offset as u64);
            self.lines.push(format!("store volatile {value}, {address}"));
        }
    }

    /// Adds one instruction of the source, with its checks.
    fn instruction(&mut self, line: &str, relaxation: FloatRelaxation) {
        if is_of_sanitizer(line) {
            return self.line(line.to_owned());
        }
        // What the source reads must be seen to be read, even if nothing comes of it.
        let line = match self.with_noise(line) {
            line if matches!(IrInstruction::read(&line), IrInstruction { opcode: "load", flags: "", .. }) => {
                line.replacen("= load ", "= load volatile ", 1)
            }
            line => line,
        };
        let instruction = IrInstruction::read(&line);
        let call = instruction.call();
        let result = match instruction.opcode {
            "call" => call.as_ref().filter(|call| self.module.function(call.symbol).is_none()).map(|call| call.result),
            "fptrunc" | "fpext" => {
                split_list(instruction.rest).first().and_then(|cast| Some(cast.rsplit_once(" to ")?.1))
            }
            "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => split_type(instruction.rest).map(|(ty, _)| ty),
            _ => None,
        };
        let result = result.and_then(|ty| Some((ty, fitting(ty)?)));
        if instruction.opcode == "fcmp" || result.is_some() {
            self.inspect_operands(&instruction, relaxation);
        }
        let (Some(name), Some((ty, simple))) = (instruction.name, result) else {
            return self.integers(&line, instruction);
        };
        let symbol = call.as_ref().map_or("", |call| call.symbol);
        let mask = call
            .as_ref()
            .filter(|_| self.target.leaves_lanes_undefined(symbol))
            .and_then(|call| call.arguments.first());
        let is_float = simple.element.is_float();
        if !is_float && mask.is_none() {
            self.integers(&line, instruction);
            if !self.has_sanitizer_checks && symbol.starts_with("llvm.") && instruction.rest.contains("ptr ") {
                self.store(Port::Noise, ty, name);
            }
            return;
        }

        let text = line[name.len()..].trim_start_matches([' ', '=']).to_owned();
        let treatment = if is_float { Treatment::of(&instruction, relaxation) } else { Treatment::Inspect };
        let text = self.with_treated_operands(text, &instruction, ty, treatment);
        let mut value = self.value(text);
        if let Some(mask) = mask {
            let noise = self.noise(ty, "the inactive lanes", &line);
            value = self.value(format!("select {mask}, {ty} {value}, {ty} {noise}"));
        }
        let last = if is_float {
            self.treated(simple.element, treatment, ty, &value)
        } else {
            format!("bitcast {ty} {value} to {ty}")
        };
        self.lines.push(format!("{name} = {last}"));
    }

    /// `line` with noise for each operand that is `undef` or `poison`.
    fn with_noise(&mut self, line: &str) -> String {
        let is_undefined =
            |text: &str| text.split([' ', ',', ')', '>']).any(|word| word == "undef" || word == "poison");
        if !is_undefined(line) {
            return line.to_owned();
        }
        let line = &*SPLAT.replace_all(line, "$1 zeroinitializer$2 zeroinitializer$3");
        let instruction = IrInstruction::read(line);
        let operands = split_list(instruction.rest);
        let mut line = line.to_owned();
        match (instruction.opcode, &operands[..]) {
            // These two start a value whose parts are then filled in.
            ("insertvalue", _) => return line,
            ("shufflevector", [_, _, lanes, ..]) if lanes.ends_with("zeroinitializer") => return line,
            ("shufflevector", [_, second, lanes, ..]) if is_undefined(second) => {
                let count =
                    typed_value(second).and_then(|(ty, _)| NumericType::read(ty)?.lanes).map_or(0, |lanes| lanes.count);
                line = line.replacen(lanes, &UNDEFINED_LANE.replace_all(lanes, format!("i32 {count}")), 1);
            }
            _ => {}
        }
        let replaced = UNDEFINED.replace_all(&line, |found: &regex::Captures| {
            let before = &line[..found.get(2).map_or(0, |ty| ty.start())];
            // A constant cannot have a value in it. A constant expression has a space before its bracket, unlike a
            // call.
            let is_in_constant = before.matches(['<', '[', '{']).count() > before.matches(['>', ']', '}']).count()
                || before.match_indices(" (").any(|(at, _)| bracketed(&before[at + 1..]).is_none());
            if is_in_constant || fitting(&found[2]).is_none() {
                return found[0].to_owned();
            }
            format!("{}{} {}", &found[1], &found[2], self.noise(&found[2], "the undefined operand", &line))
        });
        self.is_doubtful |= is_undefined(&replaced);
        replaced.into_owned()
    }

    /// Checks that an access is aligned as it claims. With no claim, its type's natural alignment is required.
    pub fn alignment(&mut self, line: &str, ty: &str, address: &str) {
        let natural = NumericType::read(ty)
            .map_or(1, |numeric| (numeric.element.bytes() * numeric.ty().lane_count(128)).next_power_of_two().min(16));
        let bytes = ALIGNMENT.captures(line).and_then(|found| found[1].parse().ok()).unwrap_or(natural);
        if bytes > 1 && self.target.execution().has_one_address_space() {
            let number = self.value(format!("ptrtoint {address} to i32"));
            let low = self.value(format!("and i32 {number}, {}", bytes - 1));
            self.store(Port::Undefined, "i32", &low);
        }
    }
}

/// Reads a type, if a value of it fits in a port at any vector length.
pub(super) fn fitting(ty: &str) -> Option<NumericType> {
    let bytes = |numeric: &NumericType| numeric.ty().lane_count(2048) * numeric.element.bytes();
    NumericType::read(ty).filter(|numeric| {
        numeric.has_whole_lanes() && bytes(numeric) as u64 <= PORT_BYTES && numeric.element != Element::BOOL
    })
}

/// The name, the type and the alignment of a local of fixed size that lies in ordinary memory.
fn local<'a>(instruction: &IrInstruction<'a>) -> Option<(&'a str, &'a str, u64)> {
    if instruction.opcode != "alloca" {
        return None;
    }
    let operands = split_list(instruction.rest);
    let (ty, others) = operands.split_first()?;
    let is_plain = others.iter().all(|other| other.starts_with("align ") || other.starts_with('!'));
    let alignment = others.iter().find_map(|other| other.strip_prefix("align ")?.parse().ok());
    is_plain.then_some((instruction.name?, ty, alignment.unwrap_or(0)))
}

/// The values that are used as more than the address of a load or a store.
fn escaping(body: &[String]) -> FxHashSet<&str> {
    let uses = body.iter().map(|line| IrInstruction::read(line)).flat_map(|instruction| {
        let operands = match instruction.opcode {
            "load" => "",
            "store" => split_list(instruction.rest).first().copied().unwrap_or_default(),
            _ => instruction.rest,
        };
        LOCAL.find_iter(operands).map(|found| found.as_str())
    });
    uses.collect()
}
