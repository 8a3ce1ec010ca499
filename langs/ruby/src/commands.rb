# frozen_string_literal: true

require_relative 'attacks'
require_relative 'digits'
require_relative 'errors'
require_relative 'fen'
require_relative 'movegen'
require_relative 'moves'
require_relative 'perft'
require_relative 'search'
require_relative 'session'

module Chess
  # The commands that every build has.
  module Commands
    MAX_DEPTH = 20

    def self.new_game(session)
      session.board = Fen.parse(Fen::START)
      'OK: new game'
    end

    def self.load_fen(session, *fields)
      session.board = Fen.parse(fields.join(' '))
      'OK: FEN loaded'
    end

    def self.export(session) = "FEN: #{Fen.dump(session.board)}"

    def self.play(session, typed)
      legal = named_moves(session.board)
      name = typed.downcase(:ascii)
      # @type var move: move
      move = legal.fetch(name) do
        legal.fetch("#{name}q") { raise InputError, 'not a legal move; `moves` lists them' }
      end
      session.board.make(move)
      "OK: #{Moves.text(move)}"
    end

    def self.undo(session)
      raise InputError, 'no move to take back' unless session.board.can_unmake?

      session.board.unmake
      'OK: undo'
    end

    def self.list_moves(session) = ['MOVES:', *named_moves(session.board).keys].join(' ')

    def self.status(session)
      board = session.board
      return 'OK: ONGOING' unless Movegen.legal_moves(board).empty?
      return 'STALEMATE: Draw' unless Attacks.in_check?(board, board.turn)

      "CHECKMATE: #{board.turn == WHITE ? 'Black' : 'White'} wins"
    end

    def self.perft(session, text) = "NODES: #{Perft.count(session.board, parse_depth(text, 0))}"

    def self.divide(session, text)
      board = session.board
      depth = parse_depth(text, 1)
      counts = named_moves(board).map do |name, move|
        "#{name}=#{board.after(move) { Perft.count(board, depth - 1) }}"
      end
      ['DIVIDE:', *counts].join(' ')
    end

    def self.evaluate(session) = "EVALUATION: #{session.evaluator.evaluate(session.board)}"

    def self.play_best(session, text)
      depth = parse_depth(text, 1)
      started = clock_ms
      move, score = Search.new(session.board, depth, session.evaluator).best
      raise InputError, 'no legal move' unless move

      session.board.make(move)
      "AI: #{Moves.text(move)} (depth=#{depth}, eval=#{score}, time=#{clock_ms - started})"
    end

    def self.quit(session)
      session.finished = true
      nil
    end

    def self.parse_depth(text, lowest) = Digits.parse(text, 'the depth', lowest..MAX_DEPTH)

    def self.named_moves(board)
      Movegen.legal_moves(board).map { |move| [Moves.text(move), move] }.sort.to_h
    end

    def self.clock_ms = Process.clock_gettime(Process::CLOCK_MONOTONIC, :millisecond)

    private_class_method :parse_depth, :named_moves, :clock_ms

    CORE = [
      Command.new('new', [0], method(:new_game)),
      Command.new('fen <FEN>', [4, 6], method(:load_fen)),
      Command.new('export', [0], method(:export)),
      Command.new('move <move>', [1], method(:play)),
      Command.new('undo', [0], method(:undo)),
      Command.new('moves', [0], method(:list_moves)),
      Command.new('status', [0], method(:status)),
      Command.new('perft <depth>', [1], method(:perft)),
      Command.new('divide <depth>', [1], method(:divide)),
      Command.new('eval', [0], method(:evaluate)),
      Command.new('ai <depth>', [1], method(:play_best)),
      Command.new('quit', [0], method(:quit))
    ].freeze
  end
end
