"""Whether a sentence follows the Easy Approach to Requirements Syntax."""
