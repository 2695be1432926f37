/** Internal: a tournament's settings, from flags, a file or a Java program. */
@NullMarked
package org.nimarena.config;

import org.jspecify.annotations.NullMarked;
