//! Compiles the contract with protox, so that building needs no protoc.

use std::{env, error::Error, fs, path::PathBuf};

use heck::ToSnakeCase;
use prost_types::{MethodDescriptorProto, ServiceDescriptorProto};
use tonic_build::manual;

const PACKAGE: &str = "snakeladder.v1";

/// Replies that the server puts together from stored bytes, without decoding them.
const PRE_ENCODED: [&str; 4] =
    ["StreamEventsResponse", "ExportGameResponse", "ReadFeedResponse", "StreamFeedResponse"];

/// The commands whose replies hold a whole game.
const SHOW_GAME: [&str; 8] = [
    "create_game",
    "join_game",
    "start_game",
    "skip_turn",
    "undo_roll",
    "leave_game",
    "end_game",
    "cancel_game",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    // These folders are built in, and the compiler would not notice a new file in them.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=web/src");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut files = fs::read_dir("proto/snakeladder/v1")?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "proto"));
    files.sort();
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler.include_imports(true).include_source_info(true).open_files(files)?;
    fs::write(out.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;
    let descriptors = compiler.file_descriptor_set();

    // The servers are generated apart from the clients, which keeps them out of the public API.
    let services = descriptors.file.iter().flat_map(|file| &file.service);
    manual::Builder::new()
        .build_client(false)
        .build_transport(false)
        .compile(&services.map(server).collect::<Vec<_>>());

    let mut messages = prost_build::Config::new();
    messages
        .btree_map(["."])
        .enable_type_names()
        .boxed(".snakeladder.v1.Event.kind.game_created")
        .boxed(".snakeladder.v1.BatchCommand.command.create_game")
        .type_attribute(".", "#[non_exhaustive]")
        .message_attribute(".", "#[derive(derive_setters::Setters)]")
        .message_attribute(".", r#"#[setters(prefix = "with_", into, strip_option)]"#);
    // Otherwise every result in a batch would be as large as a game.
    for call in SHOW_GAME {
        messages.boxed(format!(".{PACKAGE}.BatchResult.result.{call}"));
    }
    tonic_prost_build::configure()
        .build_server(false)
        .compile_fds_with_config(descriptors, messages)?;
    Ok(())
}

fn server(service: &ServiceDescriptorProto) -> manual::Service {
    let empty = manual::Service::builder().name(service.name()).package(PACKAGE);
    let methods = service.method.iter().map(handler);
    methods.fold(empty, manual::ServiceBuilder::method).build()
}

fn handler(method: &MethodDescriptorProto) -> manual::Method {
    let handler = manual::Method::builder()
        .name(method.name().to_snake_case())
        .route_name(method.name())
        .input_type(format!("crate::grpc::codec::Undecoded<{}>", rust_type(method.input_type())))
        .output_type(rust_type(method.output_type()))
        .codec_path("crate::grpc::codec::Codec");
    if method.server_streaming() { handler.server_streaming() } else { handler }.build()
}

fn rust_type(message: &str) -> String {
    match message.rsplit('.').next().unwrap_or(message) {
        name if PRE_ENCODED.contains(&name) => "crate::grpc::codec::Encoded".to_owned(),
        name => format!("crate::proto::{name}"),
    }
}
