/** Runs a tournament from a Java program. Start at {@link org.nimarena.Arena}; the packages below this one, apart from {@code api}, are internal. */
@NullMarked
package org.nimarena;

import org.jspecify.annotations.NullMarked;
