//! The processors that there is an APK for.

use object::Architecture;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Abi {
    /// Phones and tablets
    #[default]
    Arm64,
    /// The standard emulator, and Chromebooks
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    /// Rust's name for it, and the NDK's.
    pub const fn target(self) -> &'static str {
        match self {
            Self::Arm64 => "aarch64-linux-android",
            Self::X86_64 => "x86_64-linux-android",
        }
    }

    /// Android's name for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arm64 => "arm64-v8a",
            Self::X86_64 => "x86_64",
        }
    }

    /// The linker's name for it.
    pub fn emulation(self) -> &'static str {
        match self {
            Self::Arm64 => "aarch64linux",
            Self::X86_64 => "elf_x86_64",
        }
    }

    pub fn architecture(self) -> Architecture {
        match self {
            Self::Arm64 => Architecture::Aarch64,
            Self::X86_64 => Architecture::X86_64,
        }
    }

    /// The library's place in the APK. The manifest and `GameActivity.smali` name it too.
    pub fn library(self) -> String {
        format!("lib/{}/libquintet.so", self.name())
    }

    pub fn apk(self) -> &'static str {
        match self {
            Self::Arm64 => "dist/quintet.apk",
            Self::X86_64 => "dist/quintet-x86_64.apk",
        }
    }
}
