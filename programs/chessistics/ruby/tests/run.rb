# frozen_string_literal: true

# Loads every test file; minitest runs them as Ruby exits.
Dir.glob('**/test_*.rb', base: __dir__) { |file| require_relative file }
