"""GGUF files that differ from the converter's."""

import gguf


def rewritten(source, target, split_max_tensors=0, **changes):
    """A copy in parts, or with other `tokenizer.ggml` fields."""
    reader = gguf.GGUFReader(source)
    target.parent.mkdir(exist_ok=True)
    architecture = reader.fields["general.architecture"].contents()
    writer = gguf.GGUFWriter(target, architecture, split_max_tensors=split_max_tensors)
    for name, field in reader.fields.items():
        if not name.startswith(("GGUF.", "general.architecture")) and name.rpartition(".")[2] not in changes:
            writer.add_key_value(name, field.contents(), field.types[0])
    for name, value in changes.items():
        kind = gguf.GGUFValueType.UINT32 if type(value) is int else gguf.GGUFValueType.get_type(value)
        writer.add_key_value(f"tokenizer.ggml.{name}", value, kind)
    for tensor in reader.tensors:
        writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    finish(writer)
    return target.parent


def finish(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
