/**
 * Writes a Rust file that uses every public item of a release's crates, with its types. It only
 * has to compile. Usage: node tests/releases/items.js CHECKOUT >tests/releases/RELEASE/items.rs
 */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "../support/page.js";

const CRATES = "rules record territory net engine diagram learn lan store session".split(" ");
/** Other foreign types are left to inference. */
const FOREIGN = {
  "core::option::Option": "Option",
  "core::result::Result": "Result",
  "core::time::Duration": "std::time::Duration",
  "alloc::vec::Vec": "Vec",
  "alloc::string::String": "String",
  "alloc::boxed::Box": "Box",
  "alloc::sync::Arc": "std::sync::Arc",
  "std::path::Path": "std::path::Path",
  "std::path::PathBuf": "std::path::PathBuf",
};
const TRAITS = {
  ...Object.fromEntries("Clone Copy Default Eq Ord Send Sync".split(" ").map((it) => [it, it])),
  Debug: "std::fmt::Debug",
  Display: "std::fmt::Display",
  Hash: "std::hash::Hash",
  FromStr: "std::str::FromStr",
  Error: "std::error::Error",
  Serialize: "serde::Serialize",
  Deserialize: "serde::de::DeserializeOwned",
};
/** What a caller might pass for an `impl` of these. */
const STAND_INS = {
  Read: "std::fs::File",
  Write: "std::fs::File",
  BufRead: "std::io::Empty",
  AsRef: "String",
  Rng: "rand::rngs::ThreadRng",
};

function document(checkout, crate) {
  const args = ["rustdoc", "--lib", "-p", `dipan-${crate}`, "--", "-Zunstable-options"];
  execFileSync("cargo", [...args, "--output-format=json"], {
    cwd: checkout,
    env: { ...process.env, RUSTC_BOOTSTRAP: "1", CARGO_TARGET_DIR: join(TARGET, "items") },
  });
  return JSON.parse(readFileSync(join(TARGET, `items/doc/dipan_${crate}.json`), "utf8"));
}

const kindOf = (tagged) => (typeof tagged === "string" ? [tagged] : Object.entries(tagged)[0]);
const applied = (name, args) => (args.length ? `${name}<${args.join(", ")}>` : name);

class Crate {
  /** The type parameters of the function at hand that a number cannot stand in for. */
  collections = [];

  constructor(docs, exported) {
    Object.assign(this, docs, { exported });
    const members = this.index[this.root].inner.module.items.map((id) => this.index[id]);
    this.items = members.map((it) => (it.inner.use ? this.index[it.inner.use.id] : it));
    this.name = this.index[this.root].name;
    for (const item of this.items) exported.add(`${this.name}::${item.name}`);
  }

  path({ id, args }, self) {
    const parts = this.paths[id]?.path ?? [];
    const own = `${parts[0]}::${parts.at(-1)}`;
    const name = this.exported.has(own) ? own : FOREIGN[parts.join("::")];
    const types = (args?.angle_bracketed?.args ?? []).filter((it) => it.type);
    if (!name) return "_";
    return applied(
      name,
      types.map((it) => this.type(it.type, self)),
    );
  }

  type(type, self, isGiven = false) {
    const [kind, it] = kindOf(type);
    const inner = (type) => this.type(type, self, isGiven);
    if (kind === "primitive") return it;
    if (kind === "generic")
      return it === "Self" ? self : this.collections.includes(it) ? "Vec<u8>" : "u8";
    if (kind === "resolved_path") return this.path(it, self);
    if (kind === "borrowed_ref") return `&${it.is_mutable ? "mut " : ""}${inner(it.type)}`;
    if (kind === "slice") return `[${inner(it)}]`;
    if (kind === "array") return `[${inner(it.type)}; _]`;
    if (kind === "tuple") return `(${it.map((part) => `${inner(part)},`).join(" ")})`;
    if (kind === "dyn_trait") return `dyn ${this.path(it.traits[0].trait, self)}`;
    return kind === "impl_trait" && isGiven ? this.standIn(it[0].trait_bound.trait, self) : "_";
  }

  standIn(trait, self) {
    const [name, type] = [trait.path.split("::").at(-1), (it) => this.type(it, self, true)];
    const { parenthesized: call, angle_bracketed: args } = trait.args ?? {};
    if (call) return `fn(${call.inputs.map(type)}) -> ${call.output ? type(call.output) : "()"}`;
    const item = args?.constraints[0]?.binding.equality.type;
    if (name === "IntoIterator") return `Vec<${type(item)}>`;
    if (name === "Iterator") return `std::vec::IntoIter<${type(item)}>`;
    return STAND_INS[name] ?? "_";
  }

  /** The statements that use an item, which may be a method or a constant of `self`. */
  uses(item, path, self) {
    const [kind, it] = kindOf(item.inner);
    if (kind === "constant" || kind === "assoc_const")
      return [`let _: ${this.type(it.type, self)} = ${path};`];
    if (kind === "function") {
      const isCollection = (param) => JSON.stringify(param).includes("FromIterator");
      this.collections = it.generics.params.filter(isCollection).map((param) => param.name);
      const args = it.sig.inputs.map(([, type]) => `any::<${this.type(type, self, true)}>()`);
      const isKnown = it.sig.output && !it.header.is_async;
      return [
        `let _: ${isKnown ? this.type(it.sig.output, self) : "_"} = ${path}(${args.join(", ")});`,
      ];
    }
    if (kind === "trait") return this.usesOfTrait(it, path);
    if (kind !== "struct" && kind !== "enum") return [`use ${path} as _;`];
    const params = it.generics.params.filter((param) => param.kind.type).map(() => "u8");
    const type = applied(path, params);
    const impls = it.impls.map((id) => this.index[id].inner.impl).filter((it) => !it.blanket_impl);
    const shape =
      kind === "enum" ? this.usesOfEnum(item, type, path) : this.usesOfStruct(item, type, path);
    return [...shape, ...impls.flatMap((it) => this.usesOfImpl(it, type))];
  }

  usesOfImpl(impl, type) {
    if (!impl.trait) {
      const [self, members] = [this.type(impl.for), impl.items.map((id) => this.index[id])];
      return members.flatMap((it) => this.uses(it, `<${self}>::${it.name}`, self));
    }
    const bound = TRAITS[impl.trait.path.split("::").at(-1)];
    return bound && !impl.is_negative ? [`implements!(${type}: ${bound});`] : [];
  }

  usesOfTrait(trait, path) {
    const members = trait.items.map((id) => this.index[id]);
    return members.flatMap((it) => this.uses(it, `${path}::${it.name}`, `dyn ${path}`));
  }

  /** A pattern that binds each public field, and a statement for the type of each. */
  fields(ids, isOpen, self) {
    const shown = ids.flatMap((id) => (id === null ? [] : [this.index[id]]));
    const names = shown.map((it, index) => `${it.name}: field${index}`);
    const types = shown.map(
      (it, index) => `let _: &${this.type(it.inner.struct_field, self)} = field${index};`,
    );
    const rest = isOpen || shown.length < ids.length ? [".."] : [];
    return [`{ ${[...names, ...rest].join(", ")} }`, types.join(" ")];
  }

  usesOfStruct(item, type, path) {
    const { plain, tuple = [] } = item.inner.struct.kind;
    const [pattern, types] = this.fields(
      plain?.fields ?? tuple,
      isOpen(item) || plain?.has_stripped_fields,
      type,
    );
    return types ? [`let ${path} ${pattern} = any::<&${type}>(); ${types}`] : [];
  }

  usesOfEnum(item, type, path) {
    const arms = item.inner.enum.variants.map((id) => {
      const variant = this.index[id];
      const { struct, tuple = [] } = variant.inner.variant.kind;
      const [pattern, types] = this.fields(struct?.fields ?? tuple, isOpen(variant), type);
      return `${path}::${variant.name} ${pattern} => { ${types} }`;
    });
    return [`match any::<&${type}>() { ${arms.join(" ")} ${isOpen(item) ? "_ => {}" : ""} }`];
  }
}

const isOpen = (item) => JSON.stringify(item.attrs).includes("non_exhaustive");

const exported = new Set();
console.log("// Written by tests/releases/items.js.");
for (const name of CRATES) {
  const crate = new Crate(document(process.argv[2], name), exported);
  const uses = crate.items.flatMap((it) => crate.uses(it, `${crate.name}::${it.name}`));
  console.log(`fn ${name}() {\n${uses.join("\n")}\n}`);
}
