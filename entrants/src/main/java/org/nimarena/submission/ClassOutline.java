package org.nimarena.submission;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/**
 * What a class file declares, read as data. Names are as in the file, with slashes.
 *
 * @param modifiers as its source had them
 * @param publicMethods those of its instances and its constructors, each as its name and parameters: {@code <init>()}
 * @param hasStaticState whether it has anything static but methods and constants
 */
record ClassOutline(
        String name,
        int modifiers,
        boolean anonymous,
        List<String> supertypes,
        Set<String> publicMethods,
        boolean hasStaticState) {
    static final int VERSION_OFFSET = 6;

    private static final int MAGIC = 0xCAFEBABE;

    /** Empty if this is no class file. */
    static Optional<ClassOutline> of(byte[] bytes) {
        try {
            return ByteBuffer.wrap(bytes).getInt() == MAGIC ? Optional.of(of(read(bytes))) : Optional.empty();
        } catch (RuntimeException | StackOverflowError malformed) {
            return Optional.empty();
        }
    }

    private static ClassNode read(byte[] bytes) {
        ClassNode type = new ClassNode();
        reader(bytes).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return type;
    }

    static ClassReader reader(byte[] bytes) {
        // ASM refuses a version that is newer than itself, and such a class is to be refused with a reason.
        byte[] known = ByteBuffer.wrap(bytes.clone())
                .putShort(VERSION_OFFSET, (short) Opcodes.V17)
                .array();
        return new ClassReader(known) {
            /** The length of an unknown attribute is the file's own claim, and may be gigabytes. */
            @Override
            public byte[] readBytes(int offset, int length) {
                return new byte[0];
            }
        };
    }

    private static ClassOutline of(ClassNode type) {
        Optional<InnerClassNode> nested = type.innerClasses.stream()
                .filter(inner -> type.name.equals(inner.name))
                .findFirst();
        return new ClassOutline(
                Objects.requireNonNull(type.name),
                nested.map(inner -> inner.access).orElse(type.access),
                nested.filter(inner -> inner.innerName == null).isPresent(),
                List.copyOf(Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                        .toList()),
                type.methods.stream()
                        .filter(method -> Modifier.isPublic(method.access) && !Modifier.isStatic(method.access))
                        .map(method -> method.name + method.desc.substring(0, method.desc.indexOf(')') + 1))
                        .collect(Collectors.toSet()),
                // In a class without an initialiser, a final static field can only be a constant.
                type.methods.stream().anyMatch(method -> method.name.equals("<clinit>"))
                        || type.fields.stream()
                                .anyMatch(field -> Modifier.isStatic(field.access) && !Modifier.isFinal(field.access)));
    }
}
