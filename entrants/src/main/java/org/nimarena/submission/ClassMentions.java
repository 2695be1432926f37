package org.nimarena.submission;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** The classes that a class file uses, and its constant texts. Merely holding a nested class is no use of it. */
final class ClassMentions extends Remapper {
    private final Set<String> names = new HashSet<>();

    private ClassMentions() {
        super(Opcodes.ASM9);
    }

    /** Empty if this is no class file. */
    static Set<String> in(byte[] bytes) {
        ClassMentions mentions = new ClassMentions();
        ClassVisitor visitor = new ClassRemapper(Opcodes.ASM9, new ClassNode(), mentions) {
            @Override
            public void visitNestMember(String member) {}

            @Override
            public void visitInnerClass(String name, String outer, String simpleName, int access) {}
        };
        try {
            ClassOutline.reader(bytes).accept(visitor, ClassReader.SKIP_DEBUG);
            return mentions.names;
        } catch (RuntimeException malformed) {
            return Set.of();
        }
    }

    @Override
    public String map(String internalName) {
        names.add(internalName);
        return internalName;
    }

    @Override
    public @Nullable Object mapValue(@Nullable Object value) {
        if (value instanceof String text) {
            names.add(text);
        }
        return super.mapValue(value);
    }
}
